// Draws one result: a line that names it, and the details that open beneath.

// advice shows what a rule's author put between backticks as code.
const advice = (text) => text && el("span", {}, ...text.split("`").map((part, i) => (i % 2 ? el("code", {}, part) : part)));

const filterLink = (name, value) => value && el("a", { href: new Query([[name, [value]]]).link }, value);

function drawPlace({ at, label, code }, i) {
  return el("div", {}, i > 0 && "via ", el("code", {}, at), label && el("small", {}, " " + label),
    code && el("pre", {}, code[0], i === 0 ? el("mark", {}, code[1]) : code[1], code[2]));
}

function drawRoute(stops) {
  const drawStop = ({ name, power, notes = [], class: className = "" }) => el("li", { className },
    power && el("span", { className: "arrow" }, el("b", {}, power), ...notes.map((note) => el("small", {}, note))), el("code", {}, name));
  return el("ol", { className: "route", ariaLabel: "Route" }, ...stops.map(drawStop));
}

function drawEvidence(text) {
  try {
    if (text.length > 100) text = JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    // Hidden characters were spelt out, which can leave it invalid; it is shown as it is.
  }
  return el("pre", {}, text);
}

// controlsOf returns the keys of the controls that a row counts for, without those of whole frameworks.
const controlsOf = (table, row) => table.all("control", row).filter((key) => table.controls.get(key).id);

function drawControls(table, row) {
  const draw = (key) => {
    const control = table.controls.get(key);
    return el("div", {}, el("a", { href: "#" + encode("control/" + key) }, nameControl(control)), " ", el("small", {}, control.title));
  };
  return block(controlsOf(table, row).map(draw));
}

const block = (nodes) => nodes.length > 0 && el("div", {}, ...nodes);

function drawFacts(facts) {
  return el("dl", {}, ...facts.filter(([, value]) => value).flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

// ownFacts are those that differ between the findings of one rule.
function ownFacts(table, row) {
  const get = (column) => table.get(column, row);
  const { places, route } = JSON.parse(get("detail"));
  const chain = places ?? (get("file") ? [{ at: get("file") }] : []);
  return [
    ["Route", route && drawRoute(route)],
    ["Place", block(chain.map(drawPlace))],
    ["Waiver", block(table.all("waiver", row).map((n) => el("div", {}, table.waivers[n - 1])))],
    ["Source", get("source")],
    ["Run", get("command") && el("div", {}, el("pre", { className: "command" }, get("command")), table.rules.get(get("rule"))?.caution)],
  ];
}

function drawDetail(table, row) {
  const get = (column) => table.get(column, row);
  const code = (text) => text && el("code", {}, text);
  const rule = table.rules.get(get("rule")) ?? { links: [] };
  const { path, evidence } = JSON.parse(get("detail"));
  const permalink = new Query([["id", [get("id")]], ["state", [FINDING_STATES.includes(get("state")) ? "all" : get("state")]]]).link;
  return drawFacts([
    ...ownFacts(table, row),
    ["Fix", get("state") !== "pass" && advice(rule.fix)],
    ["Why", advice(rule.description)],
    ["Rule", el("span", {}, filterLink("rule", get("rule")), " ", el("small", {}, rule.title))],
    ["Controls", drawControls(table, row)],
    ["Owner", filterLink("owner", get("owner"))],
    ["Project", filterLink("project", get("project"))],
    ["Folder", block(separated(table.all("folder", row).map((folder) => filterLink("folder", folder)), " in "))],
    ["First seen", get("first_seen").replace(/T(\d\d:\d\d).*/, ", $1 UTC")],
    ["Type", code(get("type"))],
    ["Id", code(get("id"))],
    ["Field", code(path)],
    ["Evidence", evidence && drawEvidence(evidence)],
    ["Links", el("div", {}, el("a", { className: "permalink", href: permalink }, "This finding"),
      ...rule.links.map((href) => el("div", {}, el("a", { href, rel: "noreferrer" }, href))))],
  ]);
}

// drawHeading names a result. Its rule is left out where that heads the group.
function drawHeading(table, row, withRule) {
  const get = (column) => table.get(column, row);
  const states = table.all("state", row);
  const tag = (text, className = text) => text && el("span", { className: "tag " + className }, text);
  const marks = ["blocks", "new", "unchanged"].filter((mark) => states.includes(mark)).map((mark) => tag(mark));
  const root = get("root");
  const about = [
    withRule && get("rule"), get("project") && "project " + get("project"), get("owner") && "owner " + get("owner"),
    states[0] !== "fixed" && Number(get("age")) > 0 && count(Number(get("age")), "day") + " old",
  ];
  return [
    el("span", { className: "pill " + states[0] }, STATES.get(states[0])),
    el("span", { className: "subject" }, el("code", {}, get("resource")), root && root !== "." && el("small", {}, " in " + root),
      get("environment") && el("small", {}, ` (${get("environment")})`)),
    el("span", { className: "marks" }, ...marks, tag(get("elsewhere"), ""), severityBadge(get("severity"))),
    el("span", { className: "message" }, get("message")),
    el("small", { className: "about" }, ...separated(about, " · ")),
  ];
}

const drawFinding = (table, row, withRule, open) => lazy("finding", drawHeading(table, row, withRule), (node) => node.append(drawDetail(table, row)), open);
