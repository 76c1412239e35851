// Light or dark: the system's choice, until the user makes one.
const KEY = "skep.theme";
const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const listeners = [];

export function setUpTheme(button) {
  apply();
  system.addEventListener("change", apply);
  button.addEventListener("click", () => {
    localStorage.setItem(KEY, root.dataset.theme === "dark" ? "light" : "dark");
    apply();
  });
}

export const onThemeChange = (listener) => listeners.push(listener);

function apply() {
  root.dataset.theme = localStorage.getItem(KEY) ?? (system.matches ? "dark" : "light");
  for (const listener of listeners) listener();
}
