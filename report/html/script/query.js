// A query is what the list shows, in the form that the address holds: severity=high,critical&project=shop.
// A result must match every filter, and in each any of its values.

// The values of these are words of ours, so letter case does not matter and a comma always parts them.
const WORDED = ["state", "severity", "verdict", "age", "group"];

function decode(text) {
  try {
    return decodeURIComponent(text.replaceAll("+", " "));
  } catch {
    return text; // A stray % stands for itself.
  }
}

const encode = (text) => encodeURIComponent(text.toWellFormed()).replaceAll("%2F", "/").replaceAll("%20", "+");

class Query {
  constructor(entries = []) {
    this.filters = new Map(entries);
  }

  static parse(text) {
    const query = new Query();
    for (const part of text.split("&").filter(Boolean)) {
      const [name, ...rest] = part.split("=");
      const raw = rest.join("=");
      let values = (name === "q" ? [raw].filter(Boolean) : raw.split(",")).map(decode);
      if (WORDED.includes(name)) values = values.flatMap((value) => value.toLowerCase().split(",")).map((value) => value.trim()).filter(Boolean);
      const all = [...new Set([...query.get(decode(name)), ...values])];
      if (all.length > 0) query.filters.set(decode(name), all);
    }
    return query;
  }

  get(name) {
    return this.filters.get(name) ?? [];
  }

  // with returns a copy in which a filter has these values, or is gone if there are none.
  with(name, values) {
    const copy = new Query(this.filters);
    if (values.length > 0) copy.filters.set(name, values);
    else copy.filters.delete(name);
    return copy;
  }

  without(name, value) {
    return this.with(name, this.get(name).filter((other) => other !== value));
  }

  toString() {
    return [...this.filters].map(([name, values]) => `${encode(name)}=${values.map(encode).join(",")}`).join("&");
  }

  get link() {
    return "#findings?" + this;
  }
}
