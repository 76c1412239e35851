// Says why a run failed, and leads to the place.
import { h } from "./dom.js";

/** @param piece what was taken from the editor; null after a reload */
export function failureView({ message, code, suggestion, place, report }, editor, piece) {
  const range = place && piece && editor.markFailure(piece, place);
  const where = range && `Line ${range.from.line + 1}, column ${range.from.ch + 1}`;
  return h(
    "div.scroll",
    h(
      "div.failure",
      { role: "alert" },
      h("h2", message),
      suggestion && h("p", "Did you mean ", h("code", suggestion), "?"),
      !range && h("pre", report),
      h("p.quiet", range && [h("button.link", { onclick: () => editor.select(range) }, where), " · "], code),
    ),
  );
}
