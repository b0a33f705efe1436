// Starts the page. The script runs before the body is read, so that the theme is right from the first frame.

async function start() {
  byId("theme").onclick = switchTheme;
  foldTables();
  const table = await loadTable();
  const filters = new Filters(table, (query, replace) => address.go("findings", query, replace));
  const address = new Address((query) => {
    filters.show(query);
    showList(table, query);
  });
  address.follow(true);
  startPrinting(table, () => address.query);
  document.documentElement.dataset.ready = "true";
}

restoreTheme();
addEventListener("DOMContentLoaded", () => start().catch((error) => {
  byId("total").textContent = "This browser could not show the findings. Use a current one, or the JSON or CSV report.";
  throw error;
}));
