// Offers columns, tables, databases, functions and keywords as the user types.
import * as catalog from "./catalog.js";
import { CodeMirror } from "./codemirror.js";
import { byId, fill, h } from "./dom.js";
import { namedTables, quote, statementAt, unquote } from "./hiveql.js";

const MOST = 60;
const TYPED = /(?:(\w+|`[^`]+`)\.)?(\w*)$/;
const BEFORE_TABLE = /\b(?:from|join|into|table|describe)\s+$/i;

// A name that is wrong or not granted gives no completions. Running the statement will say why.
const orNone = (promise) => promise.catch(() => []);

export function setUpCompletion(view, currentDatabase) {
  // In a list that opened by itself, Enter starts a new line unless the user has moved into the list.
  let enterPicks = false;
  const offer = (isAsked) => {
    enterPicks = isAsked;
    view.showHint({ hint: () => completions(view, currentDatabase()), completeSingle: false });
  };
  view.addKeyMap({ "Ctrl-Space": () => offer(true) });
  view.on("inputRead", (_, change) => {
    const cursor = view.getCursor();
    const isName = /(?:\b[a-z_]\w+|[\w`]\.)$/i.test(view.getLine(cursor.line).slice(0, cursor.ch));
    const isCode = !/string|comment|number/.test(view.getTokenTypeAt(cursor) ?? "");
    if (change.origin === "+input" && isName && isCode && !view.state.completionActive) offer(false);
  });
  view.on("keydown", (_, { key }) => {
    enterPicks ||= key === "ArrowUp" || key === "ArrowDown";
    if (key === "Enter" && !enterPicks) view.closeHint();
  });
  view.on("endCompletion", () => fill(byId("function-help")));
}

async function completions(view, database) {
  const cursor = view.getCursor();
  const before = view.getLine(cursor.line).slice(0, cursor.ch);
  const { 1: qualifier, 2: prefix, index } = TYPED.exec(before);
  const range = statementAt(view, cursor);
  const named = range ? namedTables(view.getRange(range.from, range.to)) : [];
  const sources = qualifier
    ? [
        columns(
          named.filter(({ name, alias }) => [name, alias].includes(unquote(qualifier))),
          database,
        ),
        tables(unquote(qualifier)),
      ]
    : BEFORE_TABLE.test(before.slice(0, index))
      ? [tables(database), databases()]
      : [columns(named, database), keywords(prefix), functions(), tables(database), databases()];
  const list = (await Promise.all(sources.map(orNone)))
    .flat()
    .filter(({ name }) => name.toLowerCase().startsWith(prefix.toLowerCase()))
    .slice(0, MOST)
    .map((item) => ({ ...item, render: (row) => fill(row, h("span.grow", item.name), h("span.type", item.kind)) }));
  const answer = { list, from: { line: cursor.line, ch: cursor.ch - prefix.length }, to: cursor };
  CodeMirror.on(answer, "select", showHelp);
  CodeMirror.on(answer, "shown", () =>
    document.querySelector(".CodeMirror-hints").setAttribute("aria-label", "Completions"),
  );
  return answer;
}

async function showHelp({ name, kind }, row) {
  const help = kind === "function" ? await orNone(catalog.functionHelp(name)) : [];
  if (row.isConnected && row.getAttribute("aria-selected") === "true") fill(byId("function-help"), help[0]);
}

const item = (name, kind, text = quote(name)) => ({ name, kind, text });

async function columns(named, currentDatabase) {
  const found = new Map();
  for (const { database = currentDatabase, name } of named) {
    if ((await tables(database)).some((table) => table.name === name)) {
      const table = await catalog.table(database, name);
      for (const column of table.columns) found.set(column.name, item(column.name, column.type));
    }
  }
  return [...found.values()];
}

async function tables(database) {
  if (!(await catalog.databases()).includes(database)) return [];
  return (await catalog.tables(database)).map(({ name, kind }) => item(name, kind === "view" ? "view" : "table"));
}

const databases = async () => (await catalog.databases()).map((name) => item(name, "database"));

const functions = async () => (await catalog.words()).functions.map((name) => item(name, "function", name));

async function keywords(prefix) {
  const isLowerCase = prefix !== prefix.toUpperCase();
  const words = (await catalog.words()).keywords.map((word) => (isLowerCase ? word.toLowerCase() : word));
  return words.map((word) => item(word, "keyword", word));
}
