// The tab that describes one table: its columns, its definition and its partitions.
import * as api from "./api.js";
import * as catalog from "./catalog.js";
import { byId, empty, fill, h, icon, loader, onPause } from "./dom.js";
import { quote } from "./hiveql.js";
import { PAGE_SIZE, Pager } from "./pager.js";
import { showTab } from "./tabs.js";

const load = loader(byId("table"));

/** @param preview runs a query */
export function showTable(database, name, preview) {
  fill(byId("table-tab"), icon("table"), name).hidden = false;
  fill(byId("table"));
  showTab("table");
  return load(async () => {
    const { kind, comment, owner, columns } = await catalog.table(database, name);
    const query = `SELECT * FROM ${quote(database)}.${quote(name)} LIMIT 100;`;
    return [
      h(
        "div.bar",
        h("h2", `${database}.${name}`),
        h("span.tag", kind),
        Boolean(owner) && h("span.tag", `owner ${owner}`),
        h("span.quiet.grow", { title: comment }, comment),
        h("button.plain", { onclick: () => preview(query) }, icon("run"), "Preview rows"),
      ),
      h(
        "div.halves",
        h("div", h("div.scroll", columnList(columns), definition(database, name))),
        columns.some((column) => column.partitions) && partitionList(database, name),
      ),
    ];
  });
}

function columnList(columns) {
  const mark = () =>
    h("span", { role: "img", title: "Partition column", "aria-label": "Partition column" }, icon("partition"));
  const row = ({ name, type, comment, partitions }) =>
    h("tr", h("td", name, partitions && mark()), h("td", h("code", type)), h("td.quiet", comment));
  const headings = ["Column", "Type", "Comment"].map((text) => h("th", { scope: "col" }, text));
  return h("table", h("thead", h("tr", headings)), h("tbody", columns.map(row)));
}

function definition(database, name) {
  const text = h("pre");
  const ontoggle = () =>
    loader(text, (error) => h("span.quiet", error.message))(async () =>
      (await api.get("definition", { database, name })).join("\n"),
    );
  return h("details.padded", { ontoggle }, h("summary", "Definition"), text);
}

function partitionList(database, name) {
  const filter = h("input", { type: "search", placeholder: "Filter partitions", "aria-label": "Filter partitions" });
  const list = h("div.scroll", { tabindex: 0, role: "region", "aria-label": "Partitions" });
  const loadPage = loader(list);
  const showPage = (from) =>
    loadPage(async () => {
      const text = filter.value.trim();
      const { items, total } = await api.get("partitions", { database, name, text, from, count: PAGE_SIZE });
      if (text === filter.value.trim()) pager.show(from, total);
      list.scrollTop = 0;
      if (total === 0) return empty(text ? "No partition matches." : "No partitions yet.");
      return h(
        "ul",
        items.map((partition) => h("li", h("code", partition))),
      );
    });
  const pager = new Pager(showPage);
  pager.show(0, 0);
  showPage(0);
  return h(
    "div.partitions",
    h(
      "div.bar",
      onPause(filter, () => showPage(0)),
      pager.element,
    ),
    list,
  );
}
