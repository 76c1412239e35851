// Rows in a table. A cell is the server's text of the value, so no digit passes through a double.
import { facts, h } from "./dom.js";
import { number } from "./format.js";

const PREVIEW = 200;

export function grid(columns, rows, firstIndex) {
  const align = (tag, column) => (column.numeric ? `${tag}.numeric` : tag);
  const heading = (column) =>
    h(align("th", column), { scope: "col", title: column.type }, column.name, h("span.type", column.type));
  const line = (row, index) => {
    const name = `Row ${number(firstIndex + index + 1)}`;
    const open = () => showRow(name, columns, row);
    return h(
      "tr",
      { ondblclick: open },
      h(
        "th",
        { scope: "row" },
        h("button.plain", { title: `Open ${name.toLowerCase()}`, onclick: open }, firstIndex + index + 1),
      ),
      row.map((cell, column) => h(align("td", columns[column]), preview(cell))),
    );
  };
  return h(
    "table.grid",
    h("thead", h("tr", h("th", { scope: "col" }, "#"), columns.map(heading))),
    h("tbody", rows.map(line)),
  );
}

/** The text of a cell that is not NULL. Of a very long value, the server sends only the start. */
export const textOf = (cell) => cell.start ?? cell;

const nullMark = () => h("span.null", "NULL");

function preview(cell) {
  if (cell === null) return nullMark();
  const text = textOf(cell);
  return text.slice(0, PREVIEW).replace(/\r?\n|\r/g, "↵") + (text.length > PREVIEW ? "…" : "");
}

function showRow(name, columns, row) {
  const whole = (cell) => [
    h("pre", textOf(cell)),
    cell.start && h("p.quiet", `This is the start of ${number(cell.length)} characters. A download has them all.`),
  ];
  const dialog = h(
    "dialog",
    { "aria-label": name, onclose: () => dialog.remove() },
    h("div.bar", h("h2.grow", name), h("button", { onclick: () => dialog.close() }, "Close")),
    facts(columns.map((column, index) => [column.name, row[index] === null ? nullMark() : whole(row[index])])),
  );
  document.body.append(dialog);
  dialog.showModal();
}
