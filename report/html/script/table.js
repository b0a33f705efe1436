// The table of results, and the answers to queries. A row is a number, and a lower one is worse. It is one
// result that is listed, or several that are only counted; a cell that such a row cannot give is null.

const FILTERED = [
  "state", "severity", "rule", "control", "project", "folder", "owner", "age", "verdict", "type", "picture", "place",
  "attack", "technology", "priority", "waiver", "id", "resource", "root", "environment",
];
const SEARCHED = ["rule", "control", "resource", "root", "environment", "id", "project", "folder", "owner", "type", "message", "file", "waiver"];
const FINDING_STATES = ["fail", "unknown", "waived"];
// How a row stands to a filter. The least of these stands for several filters.
const [NO, MAYBE, YES] = [1, 2, 3];

async function loadTable() {
  const data = JSON.parse(byId("data").textContent);
  if (typeof data !== "string") return new Table(data);
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Table(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json());
}

// inRange reports whether a number of days is in a range such as 8-30, 91- or 7. No age is only in the empty range.
function inRange(days, range) {
  if (days === "" || range === "none") return days === "" && range === "none";
  const [from, to = from] = range.split("-");
  return Number(days) >= Number(from) && (to === "" || Number(days) <= Number(to));
}

class Table {
  constructor({ counts, columns, rules, controls, waivers, ages }) {
    Object.assign(this, { counts, columns, waivers, ages, rules: new Map(Object.entries(rules)), controls: new Map(Object.entries(controls)) });
    this.rows = counts.map((_, row) => row);
  }

  index(column, row) {
    const { cells } = this.columns[column];
    return cells[cells.length > 1 ? row : 0];
  }

  // cell has a line for each of its values.
  cell(column, row) {
    return this.columns[column].values[this.index(column, row)];
  }

  // get returns the first value, such as the nearest folder.
  get(column, row) {
    const cell = this.cell(column, row);
    const end = cell?.indexOf("\n") ?? -1;
    return end < 0 ? cell : cell.slice(0, end);
  }

  all(column, row) {
    return (this.cell(column, row) ?? "").split("\n").filter(Boolean);
  }

  isListed(row) {
    return this.index("resource", row) > 0;
  }

  // has reports whether any row has a value in the column.
  has(column) {
    return this.columns[column].values.some(Boolean);
  }

  total(rows) {
    return rows.reduce((sum, row) => sum + this.counts[row], 0);
  }

  // matcher returns how a row stands to a test of one column. Each distinct cell is tested once.
  matcher(column, test) {
    const { values, cells } = this.columns[column];
    const known = new Uint8Array(values.length);
    known[0] = MAYBE;
    const ofIndex = (i) => (known[i] ||= test(values[i]) ? YES : NO);
    return cells.length > 1 ? (row) => ofIndex(cells[row]) : () => ofIndex(cells[0]);
  }

  filterMatcher(column, wanted) {
    if (column === "age") return this.matcher(column, (days) => wanted.some((range) => inRange(days, range)));
    const set = new Set(column === "folder" ? wanted.map((name) => name.replace(/^\d+$/, "folders/$&")) : wanted);
    return this.matcher(column, (cell) => set.has(cell) || (cell.includes("\n") && cell.split("\n").some((value) => value && set.has(value))));
  }

  // wordMatcher looks for a word in what a finding shows, and in the titles of its rule and its controls.
  // A control's number must match whole, so that 1.1 does not find 1.10.
  wordMatcher(word) {
    const pattern = new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
    const inControl = ({ framework, id, title }) => id.toLowerCase() === word.toLowerCase() || pattern.test(id ? title : framework);
    const tests = {
      rule: (id) => pattern.test(id) || pattern.test(this.rules.get(id)?.title ?? ""),
      control: (cell) => cell !== "" && cell.split("\n").some((key) => inControl(this.controls.get(key))),
      waiver: (cell) => cell !== "" && cell.split("\n").some((n) => pattern.test(this.waivers[n - 1])),
    };
    const matchers = SEARCHED.map((column) => this.matcher(column, tests[column] ?? ((cell) => pattern.test(cell))));
    return (row) => {
      let best = NO;
      for (let i = 0; i < matchers.length && best !== YES; i++) best = Math.max(best, matchers[i](row));
      return best;
    };
  }

  // matching returns the rows that match all filters but that on state, and those that do not say whether they do.
  matching(query) {
    const filters = [...query.filters].filter(([name]) => name !== "state" && FILTERED.includes(name));
    const words = query.get("q").join(" ").split(/\s+/).filter(Boolean);
    const matchers = [...filters.map(([name, values]) => this.filterMatcher(name, values)), ...words.map((word) => this.wordMatcher(word))];
    if (matchers.length === 0) return { rows: this.rows, unsure: [] };
    const found = { rows: [], unsure: [] };
    for (const row of this.rows) {
      let least = YES;
      for (let i = 0; i < matchers.length && least !== NO; i++) least = Math.min(least, matchers[i](row));
      if (least === YES) found.rows.push(row);
      else if (least === MAYBE) found.unsure.push(row);
    }
    // An id that is listed belongs to no other result.
    if (query.filters.get("id")?.every((id) => this.columns.id.values.includes(id))) found.unsure = [];
    return found;
  }

  // select also returns, as others, the rows that only their state keeps out.
  select(query) {
    const { rows, unsure } = this.matching(query);
    const inState = this.filterMatcher("state", query.filters.get("state") ?? FINDING_STATES);
    return {
      rows: rows.filter((row) => inState(row) === YES),
      others: rows.filter((row) => inState(row) !== YES),
      unsure: unsure.filter((row) => inState(row) === YES),
    };
  }

  // group splits rows by the first value in a column, in the order in which those appear.
  group(rows, column) {
    const names = this.columns[column].values.map((cell) => cell?.split("\n", 1)[0] ?? null);
    const groups = new Map();
    for (const row of rows) {
      const name = names[this.index(column, row)];
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name).push(row);
    }
    return groups;
  }

  // tally counts the results by each value in a column.
  tally(rows, column) {
    const { values } = this.columns[column];
    const sums = new Map();
    for (const row of rows) {
      const i = this.index(column, row);
      sums.set(i, (sums.get(i) ?? 0) + this.counts[row]);
    }
    const tally = new Map();
    for (const [i, sum] of sums) {
      const names = values[i] === "" ? [""] : (values[i] ?? "").split("\n").filter(Boolean);
      for (const name of names) tally.set(name, (tally.get(name) ?? 0) + sum);
    }
    return tally;
  }
}
