// The tab with the scripts that this user has run.
import * as api from "./api.js";
import { byId, empty, fill, h, loader } from "./dom.js";
import { duration, moment, number } from "./format.js";
import { stateBadge } from "./status.js";

/** @param open gets the script that the user picks */
export function setUpHistory(open) {
  const load = loader(byId("history"));

  async function clear() {
    if (confirm("Forget all the scripts that you have run?")) await load(() => api.post("forget").then(view));
  }

  async function view() {
    const entries = await api.get("history");
    if (!entries.length) return empty("The scripts that you run appear here. Only you see them.");
    const body = h("tbody");
    const filter = (text) =>
      fill(body, entries.filter(({ script }) => script.toLowerCase().includes(text.toLowerCase())).map(row));
    const oninput = ({ target }) => filter(target.value);
    filter("");
    const headings = [
      ["th", "When"],
      ["th", "State"],
      ["th", "Script"],
      ["th", "Database"],
      ["th.numeric", "Rows"],
      ["th.numeric", "Time"],
    ];
    return [
      h(
        "div.bar",
        h("input", { type: "search", placeholder: "Find a script", "aria-label": "Find a script", oninput }),
        h("span.grow"),
        h("button.plain", { onclick: clear }, "Clear history"),
      ),
      h(
        "div.scroll",
        h(
          "table",
          h(
            "thead",
            h(
              "tr",
              headings.map(([tag, text]) => h(tag, { scope: "col" }, text)),
            ),
          ),
          body,
        ),
      ),
    ];
  }

  function row({ script, whole, database, state, submitted, millis, rows }) {
    const title = whole ? "Add to the editor" : "Too long to keep whole";
    const text = h("code.grow", script.slice(0, 400).replace(/\s+/g, " "));
    return h(
      "tr",
      h("td.quiet", moment(submitted)),
      h("td", stateBadge(state)),
      h("td.script", h("button.plain", { title, disabled: !whole, onclick: () => open(script) }, text)),
      h("td", database),
      h("td.numeric", rows >= 0 && number(rows)),
      h("td.numeric", duration(millis)),
    );
  }

  byId("history").addEventListener("shown", () => load(view));
}
