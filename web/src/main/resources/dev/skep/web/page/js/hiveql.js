// What the page knows of HiveQL: enough to colour it and to find its statements and tables.
// The server's parser has the last word on all of it.
import { CodeMirror } from "./codemirror.js";

const CLOSERS = { "'": /^(?:[^'\\]|\\.)*'/, '"': /^(?:[^"\\]|\\.)*"/, "`": /^[^`]*`/, "/*": /^.*?\*\// };
const STYLES = { "'": "string", '"': "string", "`": "name", "/*": "comment" };

// The arguments of these commands are raw text up to a semicolon, in which no string can start.
const COMMAND = /^(?:!|(?:set(?!\s+role\s+\w)|reset|add|list|delete(?!\s+from\b)|dfs|source)(?![^\s;]))/i;
const NAME = "(?:\\w+|`[^`]+`)";
const NAMED_TABLE = new RegExp(
  `(?:\\b(?:from|join|into|table|describe|desc)\\s+(?:table\\s+)?|,\\s*)(?:(${NAME})\\.)?(${NAME})(?=(?:\\s+(?:as\\s+)?(${NAME}))?)`,
  "gi",
);

let keywords = new Set();

export function setKeywords(words) {
  keywords = new Set(words);
}

/** The name as a statement must spell it. */
export const quote = (name) =>
  /^[a-z][a-z0-9_]*$/i.test(name) && !keywords.has(name.toUpperCase()) ? name : `\`${name.replaceAll("`", "``")}\``;

export const unquote = (name) => name?.replace(/^`|`$/g, "").toLowerCase();

/** What may be tables in a statement. The caller keeps those that exist. */
export const namedTables = (statement) =>
  [...statement.matchAll(NAMED_TABLE)].map((match) => {
    const [database, name, alias] = match.slice(1).map(unquote);
    return { database, name, alias };
  });

/** The statement that holds the cursor or, between two, the one before it. Null if there is none. */
export function statementAt(editor, cursor) {
  const statements = [];
  let isOpen = false;
  for (let line = 0; line < editor.lineCount() && (isOpen || line <= cursor.line || !statements.length); line++) {
    for (const token of editor.getLineTokens(line, true)) {
      if (token.type === "end") {
        isOpen = false;
      } else if (token.type !== "comment" && token.string.trim()) {
        if (!isOpen) statements.push({ from: { line, ch: token.start } });
        isOpen = true;
        statements.at(-1).to = { line, ch: token.end };
      }
    }
  }
  return statements.findLast(({ from }) => CodeMirror.cmpPos(from, cursor) <= 0) ?? statements[0] ?? null;
}

function token(stream, state) {
  if (!state.opener) {
    if (stream.eatSpace()) return null;
    if (stream.eat(";")) {
      state.started = state.raw = false;
      return "end";
    }
    if (state.raw) {
      stream.match(/^(?:\\;|[^;])+/);
      return null;
    }
    if (stream.match(/^--.*/)) return "comment";
    state.opener = stream.match(/^(?:['"`]|\/\*)/)?.[0];
    if (!state.opener) return word(stream, state);
  }
  const style = STYLES[state.opener];
  if (stream.match(CLOSERS[state.opener])) state.opener = null;
  else stream.skipToEnd();
  return style;
}

function word(stream, state) {
  state.raw = !state.started && Boolean(stream.match(COMMAND));
  state.started = true;
  if (state.raw) return "keyword";
  if (stream.match(/^\$\{[^}$ ]+}/)) return "substitution";
  if (stream.match(/^\d+(?:\.\d*)?(?:e[+-]?\d+)?(?:bd|[lsyd])?\b/i)) return "number";
  const isMember = stream.string[stream.start - 1] === ".";
  if (!stream.match(/^\w+/)) {
    stream.next();
    return null;
  }
  if (!isMember && keywords.has(stream.current().toUpperCase())) return "keyword";
  return stream.peek() === "(" ? "function" : "name";
}

CodeMirror.defineMode("hiveql", () => ({
  startState: () => ({ opener: null, started: false, raw: false }),
  token,
  lineComment: "--",
  closeBrackets: "()[]''\"\"``",
}));
