// Draws the list that a query selects, and the line above it that counts it.

const PAGE = 50; // findings drawn at a time
const GROUPINGS = ["project", "folder", "owner", "severity", "none"]; // besides rule, the default

// byState returns [state, count] for each state that the rows are in.
function byState(table, rows) {
  const tally = table.tally(rows, "state");
  return OWN_STATES.filter((state) => tally.has(state)).map((state) => [state, tally.get(state)]);
}

const describeStates = (table, rows) => byState(table, rows).map(([state, n]) => `${number(n)} ${state}`).join(", ");

// drawUnlisted stands for the results that are only counted, with a line for each rule and type of resource.
function drawUnlisted(table, rows, withRule) {
  const lines = [...table.group(rows, "rule")].flatMap(([rule, ofRule]) => [...table.group(ofRule, "type")].map(([type, ofType]) =>
    el("li", {}, el("b", {}, describeStates(table, ofType)), " ", el("code", {}, [withRule && rule, type].filter(Boolean).join(" on ")))));
  return el("div", { className: "unlisted" }, el("p", { className: "note" }, "Counted, but not listed one by one:"), el("ul", {}, ...lines));
}

function drawRows(parent, table, rows, view) {
  const unlisted = rows.filter((row) => !table.isListed(row));
  const listed = rows.filter((row) => table.isListed(row));
  parent.append(paged(el("div", {}), listed, (row) => drawFinding(table, row, view.withRule, view.single), PAGE));
  if (unlisted.length > 0) parent.append(drawUnlisted(table, unlisted, view.withRule));
  return parent;
}

// worstSeverity looks at passes only where there is nothing else.
function worstSeverity(table, rows) {
  const findings = rows.filter((row) => table.get("state", row) !== "pass");
  const tally = table.tally(findings.length > 0 ? findings : rows, "severity");
  return SEVERITIES.find((severity) => tally.has(severity)) ?? "none";
}

function drawGroup(table, [name, rows], view) {
  const title = view.column === "rule" && table.rules.get(name)?.title;
  const summary = [
    view.column === "rule" && severityBadge(worstSeverity(table, rows)),
    el("span", { className: "name" }, el("b", {}, title || name || (name === null ? `The ${view.column} is not recorded` : "No " + view.column)), title && el("small", {}, name)),
    el("small", { className: "total" }, describeStates(table, rows)),
  ];
  return lazy("card group", summary, (node) => drawRows(node, table, rows, view), view.open);
}

function drawList(table, query, rows) {
  const [grouping] = query.get("group");
  const column = GROUPINGS.includes(grouping) ? grouping : "rule";
  const view = { column, withRule: column !== "rule", single: rows.length === 1 };
  if (rows.length === 0) return el("div", {});
  if (column === "none") return drawRows(el("div", { className: "card flat" }), table, rows, view);
  const groups = [...table.group(rows, column)];
  if (column === "severity") groups.sort(([a], [b]) => SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b));
  view.open = groups.length === 1 || rows.length <= PAGE;
  return paged(el("div", {}), groups, (group) => drawGroup(table, group, view), 4 * PAGE);
}

// describeCut says how many of the selected results the page holds no line for, and how many it cannot test.
function describeCut(table, { rows, unsure }) {
  const unlisted = rows.filter((row) => !table.isListed(row));
  const passes = table.tally(unlisted, "state").get("pass") ?? 0;
  const findings = table.total(unlisted) - passes;
  const untested = table.total(unsure);
  return [
    findings > 0 && `The list is cut: the page has no room for ${number(findings)} of them. The JSON and CSV reports list them all.`,
    passes > 0 && `${count(passes, "pass is", "passes are")} counted but not listed. With --show-passed a scan lists each: here as far as there is room, and in JSON and CSV.`,
    untested > 0 && `Up to ${number(untested)} more may match: the page counts those without the detail that this filter needs.`,
  ].filter(Boolean).join(" ");
}

function showList(table, query) {
  const selection = table.select(query);
  const total = table.total(selection.rows);
  const others = byState(table, selection.others).map(([state, n]) => el("a", { href: query.with("state", [state]).link }, `${number(n)} ${state}`));
  byId("list").replaceChildren(drawList(table, query, selection.rows));
  byId("total").textContent = count(total, "result") + (total > 1 ? ", worst first." : ".");
  byId("cut").textContent = describeCut(table, selection);
  byId("others").replaceChildren(...(others.length > 0 ? ["In other states: ", ...separated(others, ", "), "."] : []));
}
