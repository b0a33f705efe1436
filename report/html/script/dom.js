// Helpers that build the page's elements. The report's text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const number = new Intl.NumberFormat("en").format;
const count = (n, one, many = one + "s") => `${number(n)} ${n === 1 ? one : many}`;

// el makes an element. It leaves out children that are empty or false.
function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// separated puts a separator between those of the nodes that are not empty.
const separated = (nodes, separator) => nodes.filter(Boolean).flatMap((node, i) => (i > 0 ? [separator, node] : [node]));

const severityBadge = (severity) => el("span", { className: "severity " + severity }, severity);

// paged draws items into parent a page at a time. Focus moves on to what a press of the button added.
function paged(parent, items, draw, size, from = 0) {
  const nodes = items.slice(from, from + size).map(draw);
  parent.append(...nodes);
  if (from > 0) nodes[0].querySelector("summary").focus();
  const left = items.length - from - size;
  if (left > 0) {
    const more = el("button", { className: "more", type: "button" }, `Show ${Math.min(left, size)} more of ${number(left)}`);
    more.onclick = () => {
      more.remove();
      paged(parent, items, draw, size, from + size);
    };
    parent.append(more);
  }
  return parent;
}

// lazy makes a disclosure whose content is drawn when it is first opened.
function lazy(className, summary, fill, open) {
  const node = el("details", { className, open }, el("summary", {}, ...summary));
  if (open) fill(node);
  else node.addEventListener("toggle", () => fill(node), { once: true });
  return node;
}

const FOLDED = 8; // rows of a table before "Show all", as in the style sheet

function foldTables() {
  for (const table of document.querySelectorAll(".fold")) {
    const rows = table.tBodies[0].rows.length;
    if (rows <= FOLDED || table.tBodies[0].lastElementChild.matches(".urgent")) continue;
    const more = el("button", { className: "more", type: "button", ariaExpanded: "false" }, `Show all ${number(rows)}`);
    more.onclick = () => {
      const unfolded = table.classList.toggle("unfolded");
      more.ariaExpanded = String(unfolded);
      more.textContent = unfolded ? "Show fewer" : `Show all ${number(rows)}`;
    };
    (table.closest(".scroll") ?? table).after(more);
  }
}
