// The tab with the rows.
import * as api from "./api.js";
import { empty, facts, h, icon, loader } from "./dom.js";
import { COMMAND_KEY } from "./format.js";
import { grid } from "./grid.js";
import { PAGE_SIZE, Pager } from "./pager.js";

export function welcomeView() {
  const keys = (...names) => names.map((name, index) => [index > 0 && " ", h("kbd", name)]);
  return empty(
    h("p", "Results appear here."),
    facts([
      [keys(COMMAND_KEY, "Enter"), "Run the selection, or the whole script"],
      [keys(COMMAND_KEY, "Shift", "Enter"), "Run the statement at the cursor"],
      [keys("Ctrl", "Space"), "Complete a name"],
      [keys("Esc"), "Leave the editor"],
    ]),
  );
}

export function resultView(run, result) {
  if (!result) return empty("Done. The last statement returns no rows.");
  const body = h("div.scroll", { tabindex: 0, role: "region", "aria-label": "Rows" });
  const load = loader(body);
  const showPage = (from) =>
    load(async () => {
      const rows = await api.get("rows", { run, from, count: PAGE_SIZE });
      body.scrollTop = 0;
      return [grid(result.columns, rows, from), !result.rows && empty("No rows")];
    });
  const pager = new Pager(showPage);
  pager.show(0, result.rows);
  showPage(0);
  const download = (format, label, title) =>
    h(
      "a.button.plain",
      { href: `download?${new URLSearchParams({ run, format })}`, download: true, title },
      icon("download"),
      label,
    );
  return [
    h(
      "div.bar",
      pager.element,
      h("span.grow"),
      download("csv", "CSV", "Download all rows, for a spreadsheet"),
      download("jsonl", "JSON", "Download all rows, as lines of JSON"),
    ),
    body,
  ];
}
