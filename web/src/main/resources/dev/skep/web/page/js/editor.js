// The script that is being written.
import { CodeMirror } from "./codemirror.js";
import { COMMAND_KEY } from "./format.js";
import { statementAt } from "./hiveql.js";

const START = { line: 0, ch: 0 };

/** A piece of the script is its `text` and the place `from` which it was taken. */
export class Editor {
  #unmark = () => {};

  /** @param keys what to do for each of the page's own shortcuts */
  constructor(element, text, keys) {
    this.view = new CodeMirror(element, {
      value: text,
      mode: "hiveql",
      theme: "skep",
      lineNumbers: true,
      matchBrackets: true,
      autoCloseBrackets: true,
      placeholder: "Write HiveQL here",
      screenReaderLabel: `HiveQL script. ${COMMAND_KEY}+Enter runs it, and Escape leaves the editor.`,
      extraKeys: CodeMirror.normalizeKeyMap({
        Tab: (view) => view.execCommand(view.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        [`${COMMAND_KEY}-/`]: "toggleComment",
        ...keys,
      }),
    });
    this.view.on("changes", () => this.clearFailure());
  }

  selectionOrAll() {
    return this.view.somethingSelected() ? this.#selection() : { text: this.view.getValue(), from: START };
  }

  selectionOrStatement() {
    if (this.view.somethingSelected()) return this.#selection();
    const { from, to } = statementAt(this.view, this.view.getCursor()) ?? { from: START, to: START };
    return { text: this.view.getRange(from, to), from };
  }

  #selection() {
    const from = this.view.getCursor("from");
    return { text: this.view.getRange(from, this.view.getCursor("to")), from };
  }

  insert(text) {
    this.view.replaceSelection(text);
    this.view.focus();
  }

  /** Adds statements below what is there, and selects them so that they alone run next. */
  append(text) {
    const end = () => ({ line: this.view.lastLine(), ch: this.view.getLine(this.view.lastLine()).length });
    if (this.view.getValue().trim()) this.view.replaceRange(end().ch ? "\n\n" : "\n", end());
    const from = end();
    this.view.replaceRange(text, from);
    this.view.setSelection(from, end());
    this.view.focus();
  }

  /**
   * Marks where a piece failed, and gives that range. It is null if the piece has been edited since.
   *
   * @param place the server's line (from 1), column and text within the piece
   */
  markFailure(piece, place) {
    const start = this.view.indexFromPos(piece.from);
    if (!this.view.getValue().startsWith(piece.text, start)) return null;
    const line = piece.from.line + place.line - 1;
    const from = this.view.clipPos({ line, ch: place.column + (place.line === 1 ? piece.from.ch : 0) });
    const to = this.view.posFromIndex(this.view.indexFromPos(from) + place.text.length);
    // The server counts in the text with its variables put in, which may be longer or shorter.
    const isExact = this.view.getRange(from, to) === place.text;
    const mark = isExact ? this.view.markText(from, to, { className: "failed-text" }) : null;
    const handle = this.view.addLineClass(from.line, "background", "failed-line");
    this.view.scrollIntoView(from, 40);
    this.#unmark = () => {
      mark?.clear();
      this.view.removeLineClass(handle, "background", "failed-line");
    };
    return { from, to: isExact ? to : from };
  }

  clearFailure() {
    this.#unmark();
    this.#unmark = () => {};
  }

  select({ from, to }) {
    this.view.setSelection(from, to);
    this.view.focus();
  }
}
