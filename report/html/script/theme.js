// The choice of light or dark. It is kept in the browser's storage and, where a file may not use that, in the tab's name.

const THEME_KEY = "bailiwick-theme";

function restoreTheme() {
  let theme;
  try {
    theme = localStorage.getItem(THEME_KEY);
  } catch {
    theme = window.name;
  }
  if (theme === "light" || theme === "dark") document.documentElement.className = theme;
}

function switchTheme() {
  const root = document.documentElement;
  const dark = root.className ? root.className === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.className = dark ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, root.className);
  } catch {
    window.name = root.className;
  }
}
