// The tree of databases, tables and columns.
import * as api from "./api.js";
import * as catalog from "./catalog.js";
import { byId, h, icon, loader, onPause } from "./dom.js";
import { number } from "./format.js";
import { quote } from "./hiveql.js";

const CHUNK = 200;

const note = (text) => h("li.note", text);
const problemNote = (error) => h("li.note.problem", error.message);

export class Sidebar {
  #load = loader(byId("tree"), problemNote);
  #expanded = new Set();
  #actions;

  /** @param actions `openTable(database, name)` and `insert(text)` */
  constructor(actions) {
    this.#actions = actions;
    onPause(byId("find"), () => this.draw());
  }

  expand(database) {
    this.#expanded.add(JSON.stringify([database]));
  }

  draw() {
    const text = byId("find").value.trim();
    return this.#load(async () => (text ? this.#matches(text) : inChunks(await catalog.databases(), this.#database)));
  }

  async #matches(text) {
    const { items, total } = await api.get("search", { text });
    return [
      items.map((table) => this.#table(table, `${table.database}.${table.name}`)),
      total === 0 && note("No table has that in its name."),
      total > items.length && note(`And ${number(total - items.length)} more. Type more of the name.`),
    ];
  }

  #database = (name) => {
    const toggle = h("button", icon("next"), icon("database"), h("span.grow", { title: name }, name));
    const tables = this.#branch(toggle, [name], async () => {
      const all = await catalog.tables(name);
      return all.length ? inChunks(all, (table) => this.#table(table, table.name)) : note("No tables");
    });
    return h("li.database", h("div.row", toggle), tables);
  };

  #table({ database, name, kind }, label) {
    const toggle = h("button", { "aria-label": `Columns of ${label}` }, icon("next"));
    const open = h(
      "button",
      { title: label, onclick: () => this.#actions.openTable(database, name) },
      icon(kind === "view" ? "view" : "table"),
      h("span.grow", label),
    );
    const columns = this.#branch(toggle, [database, name], async () =>
      inChunks((await catalog.table(database, name)).columns, this.#column),
    );
    return h("li", h("div.row", toggle, open), columns);
  }

  #column = ({ name, type, comment, partitions }) => {
    const title = [`${name} ${type}`, partitions && "Partition column", comment].filter(Boolean).join("\n");
    const onclick = () => this.#actions.insert(quote(name));
    const parts = [h("span.grow", name), partitions && icon("partition"), h("span.type", type)];
    return h("li.column", h("div.row", h("button", { title, onclick }, parts)));
  };

  /** A list that the button opens and closes, and that stays so when the tree is drawn again. */
  #branch(button, path, children) {
    const key = JSON.stringify(path);
    const list = h("ul");
    const load = loader(list, problemNote);
    const show = () => {
      button.setAttribute("aria-expanded", this.#expanded.has(key));
      list.hidden = !this.#expanded.has(key);
      if (!list.hidden) load(children);
    };
    button.addEventListener("click", () => {
      if (!this.#expanded.delete(key)) this.#expanded.add(key);
      show();
    });
    show();
    return list;
  }
}

/** The first items of a long list, and a button that draws the next. */
function inChunks(items, draw) {
  const rows = items.slice(0, CHUNK).map(draw);
  const rest = items.slice(CHUNK);
  if (!rest.length) return rows;
  const onclick = () => {
    const next = inChunks(rest, draw);
    more.replaceWith(...next);
    next[0].querySelector("button").focus();
  };
  const more = h("li.note", h("button.link", { onclick }, `Show more of ${number(rest.length)}`));
  return [...rows, more];
}
