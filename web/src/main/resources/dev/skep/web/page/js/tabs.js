// The tabs below the editor.
import { byId } from "./dom.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = (tab) => byId(tab.getAttribute("aria-controls"));

/** Shows a panel, and sends it the event "shown". */
export function showTab(name) {
  for (const tab of tabs) {
    const selected = panelOf(tab).id === name;
    tab.setAttribute("aria-selected", selected);
    tab.tabIndex = selected ? 0 : -1;
    panelOf(tab).hidden = !selected;
  }
  byId(name).dispatchEvent(new Event("shown"));
}

for (const tab of tabs) {
  tab.addEventListener("click", () => showTab(panelOf(tab).id));
  tab.addEventListener("keydown", (event) => {
    const visible = tabs.filter((other) => !other.hidden);
    const here = visible.indexOf(tab);
    const index = { ArrowLeft: here - 1, ArrowRight: (here + 1) % visible.length, Home: 0, End: -1 }[event.key];
    if (index !== undefined) {
      visible.at(index).focus();
      visible.at(index).click();
    }
  });
}
