// Keeps the address and the page in step. The address is #PART?QUERY: the part that is shown, and the query of
// the list, which a link to another part carries along. Each change is a step that Back undoes.

class Address {
  // show is called with the query whenever that changes.
  constructor(show) {
    this.show = show;
    this.query = null;
    this.partLinks = [...document.querySelectorAll("a[href^='#']:not([href*='?'])")];
    addEventListener("click", (event) => this.followClick(event));
    // A step that was visited before has a state, and the browser restores its scroll position.
    addEventListener("popstate", (event) => this.follow(event.state === null));
  }

  static split(hash) {
    const [part, ...rest] = hash.replace(/^#/, "").split("?");
    return { part, query: rest.length > 0 ? Query.parse(rest.join("?")) : null };
  }

  static join(part, query) {
    return `#${part}${query.filters.size > 0 ? "?" : ""}${query}`;
  }

  // follow shows what the address says.
  follow(scroll) {
    const { part, query } = Address.split(location.hash);
    this.setQuery(query ?? new Query());
    history.replaceState(true, "");
    if (scroll) reveal(byId(decode(part)));
  }

  setQuery(query) {
    if (String(query) === this.query?.toString()) return;
    this.query = query;
    for (const link of this.partLinks) link.setAttribute("href", Address.join(Address.split(link.getAttribute("href")).part, query));
    this.show(query);
  }

  // go changes the address. Typing on in a search replaces the step, so that Back undoes the whole search.
  go(part, query, replace) {
    const hash = Address.join(part, query);
    this.setQuery(query);
    if (replace || hash === location.hash) history.replaceState(true, "", hash);
    else history.pushState(true, "", hash);
  }

  followClick(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const { part, query } = Address.split(link.getAttribute("href"));
    this.go(part, query ?? this.query);
    reveal(byId(decode(part)));
  }
}

// reveal opens what hides a part, scrolls to it and gives it the keyboard's focus.
function reveal(part) {
  if (!part) return;
  for (let hider = part.closest("details"); hider; hider = hider.parentElement.closest("details")) hider.open = true;
  if (!part.checkVisibility()) part.closest(".framework")?.querySelector("input").click();
  part.tabIndex = -1;
  part.scrollIntoView();
  part.focus({ preventScroll: true });
}
