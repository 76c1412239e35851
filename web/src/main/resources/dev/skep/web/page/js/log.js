// The tab with what the latest run said on its way.
import { byId, empty, fill, h } from "./dom.js";

let lines = null;

export function clearLog() {
  lines = null;
  fill(byId("log"), empty("Notices and timings appear here."));
}

export function addToLog(added) {
  if (!added.length) return;
  if (!lines) {
    lines = h("pre.scroll.padded", { role: "log", tabindex: 0 });
    fill(byId("log"), lines);
  }
  const isAtEnd = lines.scrollTop + lines.clientHeight >= lines.scrollHeight - 4;
  lines.append(`${added.join("\n")}\n`);
  if (isAtEnd) lines.scrollTop = lines.scrollHeight;
}
