// The filters above the list: a menu of choices for each, and a chip for each value that is chosen.

const SEVERITIES = ["critical", "high", "medium", "low"];
// A result is in exactly one of OWN_STATES. The other states cut across those.
const OWN_STATES = ["fail", "unknown", "waived", "unverified", "fixed", "pass"];
const STATES = new Map([
  ["open", "Open"], ["blocks", "Blocking"], ["new", "New"], ["unchanged", "Unchanged"], ["fail", "Fail"], ["unknown", "Unknown"],
  ["waived", "Waived"], ["pass", "Pass"], ["all", "All of this scan"], ["fixed", "Fixed"], ["unverified", "Unverified"],
]);
const MENUS = ["state", "severity", "rule", "control", "project", "folder", "owner", "age"];
const MOST_CHOICES = 200; // in a menu at a time; its search finds the others

const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const nameControl = ({ framework, id }) => `${framework} ${id}`.trim();

// nameValue puts a filter's value in words.
function nameValue(table, name, value) {
  if (name === "state") return STATES.get(value) ?? value;
  if (name === "control" && table.controls.has(value)) return nameControl(table.controls.get(value));
  if (name === "age") return table.ages.find((age) => age.value === value)?.label ?? (value === "none" ? value : value + " days");
  if (name === "waiver") return table.waivers[value - 1] ?? value;
  if (name === "place" || name === "attack") return value.replace(/\/(\w+)$/, " ($1)");
  return value || "none";
}

// choicesOf returns each value of a filter with the number of results that it gives beside the other filters.
function choicesOf(table, query, name) {
  const { rows } = name === "state" ? table.matching(query) : table.select(query.with(name, []));
  const tally = table.tally(rows, name);
  if (name === "age") {
    const inside = (range) => [...tally].reduce((sum, [days, n]) => sum + (inRange(days, range) ? n : 0), 0);
    return [...new Set([...table.ages.map((age) => age.value), ...query.get(name)])].map((range) => [range, inside(range)]);
  }
  if (name === "control") tally.delete("");
  const values = [...new Set([...tally.keys(), ...query.get(name)])];
  const places = { state: [...STATES.keys()], severity: SEVERITIES };
  if (places[name]) values.sort((a, b) => places[name].indexOf(a) - places[name].indexOf(b));
  else if (name === "control") values.sort((a, b) => (table.controls.get(a)?.order ?? 0) - (table.controls.get(b)?.order ?? 0));
  else values.sort();
  return values.map((value) => [value, tally.get(value) ?? 0]);
}

class Filters {
  // change is called with the query that the reader asks for, and with whether that only continues a search.
  constructor(table, change) {
    Object.assign(this, { table, change, form: byId("filters"), query: new Query() });
    this.menus = new Map(MENUS.filter((name) => name === "state" || table.has(name)).map((name) => [name, this.makeMenu(name)]));
    byId("menus").prepend(...this.menus.values());
    const { q, group } = this.form.elements;
    this.form.onsubmit = (event) => event.preventDefault();
    q.oninput = () => change(this.query.with("q", q.value.trim() ? [q.value] : []), this.query.filters.has("q"));
    group.oninput = () => change(this.query.with("group", group.value ? [group.value] : []));
    addEventListener("pointerdown", (event) => this.closeMenus(event.target));
    addEventListener("focusin", (event) => this.closeMenus(event.target));
    addEventListener("popstate", () => this.closeMenus());
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.form.querySelector(".menu[open] summary")?.click();
      if (event.key === "/" && !event.target.closest("input, select")) {
        event.preventDefault();
        q.focus();
      }
    });
  }

  closeMenus(except) {
    for (const menu of this.menus.values()) menu.open &&= menu.contains(except ?? null);
  }

  makeMenu(name) {
    const summary = el("summary", {}, capitalized(name), el("b", {}));
    const panel = el("div", { className: "panel", role: "group", ariaLabel: capitalized(name) });
    const menu = el("details", { className: "menu", id: "menu-" + name }, summary, panel);
    summary.onclick = () => {
      summary.focus();
      if (!menu.open) this.fillMenu(name, panel);
    };
    return menu;
  }

  fillMenu(name, panel) {
    const choices = choicesOf(this.table, this.query, name).map(([value, n]) => {
      const about = name === "rule" ? this.table.rules.get(value) : name === "control" && this.table.controls.get(value);
      return { value, n, label: nameValue(this.table, name, value), title: about?.title ?? "" };
    });
    const list = el("div", { className: "choices" });
    const draw = (text) => {
      const found = choices.filter(({ label, title }) => `${label} ${title}`.toLowerCase().includes(text.toLowerCase()));
      const more = found.length - MOST_CHOICES;
      list.replaceChildren(...found.slice(0, MOST_CHOICES).map((choice) => this.drawChoice(name, choice)));
      if (more > 0 || found.length === 0) list.append(el("p", { className: "note" }, more > 0 ? `Type to find the other ${number(more)}.` : "Nothing matches."));
    };
    draw("");
    const search = el("input", { type: "search", placeholder: "Find", ariaLabel: "Find a " + name, oninput: () => draw(search.value) });
    panel.replaceChildren(...(choices.length > STATES.size ? [search, list] : [list]));
  }

  drawChoice(name, { value, n, label, title }) {
    const box = el("input", { type: "checkbox", value, checked: this.query.get(name).includes(value) });
    box.onchange = () => this.change(box.checked ? this.query.with(name, [...this.query.get(name), value]) : this.query.without(name, value));
    return el("label", {}, box, el("span", {}, label, title && el("small", {}, title)), el("small", {}, number(n)));
  }

  // show makes the form and the chips say what the query does.
  show(query) {
    this.query = query;
    const { q, group } = this.form.elements;
    if (q.value.trim() !== query.get("q").join(" ").trim()) q.value = query.get("q").join(" ");
    group.value = GROUPINGS.includes(query.get("group")[0]) ? query.get("group")[0] : "";
    for (const [name, menu] of this.menus) menu.querySelector("summary b").textContent = query.get(name).length || "";
    const filters = [...query.filters].filter(([name]) => name !== "group");
    const chips = filters.flatMap(([name, values]) => values.map((value) => this.drawChip(name, value)));
    const clear = el("a", { href: new Query().with("group", query.get("group")).link, className: "clear" }, "Clear filters");
    byId("chips").replaceChildren(...chips, ...(chips.length > 0 ? [clear] : []));
  }

  drawChip(name, value) {
    const known = name === "q" || FILTERED.includes(name);
    return el("a", { className: known ? "chip" : "chip fail", href: this.query.without(name, value).link, title: "Remove this filter" },
      el("small", {}, name === "q" ? "search" : name), " ", nameValue(this.table, name, value), !known && " (no such filter, so ignored)");
  }
}
