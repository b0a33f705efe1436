// Draws the list for paper: a line for every rule with its true counts, and then each rule's findings.

const PRINTED_WHOLE = 1000; // A list of up to this many is printed whole.
const PRINTED_SHARED = 150; // Of a longer one, the rules share this many lines, and each has at least one.

function printRuleLine(table, [id, rows], states) {
  const tally = table.tally(rows, "state");
  const projects = [...table.tally(rows, "project").keys()].filter(Boolean).length;
  const projectsKnown = rows.every((row) => table.cell("project", row) !== null);
  const cell = (n) => el("td", { className: "number" }, n ? number(n) : "–");
  return el("tr", {},
    el("td", {}, severityBadge(worstSeverity(table, rows))),
    el("td", {}, table.rules.get(id)?.title, " ", el("small", {}, id)),
    ...states.map((state) => cell(tally.get(state))), cell(projectsKnown && projects));
}

function printRuleTable(table, groups, rows) {
  const totals = byState(table, rows);
  const states = totals.map(([state]) => state);
  const heading = (text) => el("th", { className: "number" }, text);
  return el("table", { id: "printed-rules" },
    el("thead", {}, el("tr", {}, el("th", {}, "Severity"), el("th", {}, "Rule"), ...states.map((state) => heading(STATES.get(state))), heading("Projects"))),
    el("tbody", {}, ...groups.map((group) => printRuleLine(table, group, states)),
      el("tr", { className: "sum" }, el("td", {}), el("td", {}, count(groups.length, "rule")), ...totals.map(([, n]) => el("td", { className: "number" }, number(n))), el("td", {}))));
}

function printRule(table, [id, rows], most) {
  const rule = table.rules.get(id) ?? {};
  const printed = rows.filter((row) => table.isListed(row)).slice(0, most);
  const left = table.total(rows) - printed.length;
  const controls = [...table.tally(rows, "control").keys()].map((key) => table.controls.get(key)).filter((control) => control?.id);
  const printFinding = (row) => el("div", { className: "finding" },
    el("div", { className: "line" }, ...drawHeading(table, row, false)), drawFacts([...ownFacts(table, row), ["Id", el("code", {}, table.get("id", row))]]));
  return el("div", { className: "card printed" },
    el("div", { className: "heading" }, el("h3", {}, rule.title, " ", el("small", {}, id)), el("small", { className: "total" }, describeStates(table, rows))),
    drawFacts([["Fix", advice(rule.fix)], ["Controls", controls.sort((a, b) => a.order - b.order).map(nameControl).join(", ")]]),
    ...printed.map(printFinding),
    left > 0 && el("p", { className: "note" }, `${number(left)} more ${left === 1 ? "is" : "are"} not printed.`));
}

function showPrinted(table, query) {
  const { rows } = table.select(query);
  const groups = [...table.group(rows, "rule")];
  const whole = table.total(rows) <= PRINTED_WHOLE;
  const most = whole ? PRINTED_WHOLE : Math.max(1, Math.floor(PRINTED_SHARED / groups.length));
  const parts = [
    el("div", { className: "card" }, printRuleTable(table, groups, rows)),
    !whole && el("p", { className: "note" }, `The counts are whole. Only the worst ${count(most, "finding")} of each rule ${most === 1 ? "is" : "are"} printed; a filter that leaves up to ${number(PRINTED_WHOLE)} prints them all.`),
    ...groups.map((group) => printRule(table, group, most)),
  ];
  byId("paper").replaceChildren(...(rows.length > 0 ? parts.filter(Boolean) : []));
}

// startPrinting has the list drawn, and the frameworks opened, for as long as the page is being printed.
function startPrinting(table, currentQuery) {
  let opened = [];
  addEventListener("beforeprint", () => {
    showPrinted(table, currentQuery());
    opened = [...opened, ...document.querySelectorAll(".framework:not([open])")];
    for (const framework of opened) framework.open = true;
  });
  addEventListener("afterprint", () => {
    byId("paper").replaceChildren();
    for (const framework of opened.splice(0)) framework.open = false;
  });
}
