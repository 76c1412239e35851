// How a run stands.
import { byId, fill, h, icon } from "./dom.js";
import { counted, duration } from "./format.js";

const STATES = {
  QUEUED: ["waiting", "Queued"],
  RUNNING: ["waiting", "Running"],
  FINISHED: ["done", "Done"],
  FAILED: ["failed", "Failed"],
  CANCELLED: ["stop", "Cancelled"],
  TIMED_OUT: ["failed", "Timed out"],
  UNKNOWN: ["failed", "Waiting for the server"],
};

export function stateBadge(state, text = STATES[state][1]) {
  return h(`span.state.${state.toLowerCase()}`, icon(STATES[state][0]), text);
}

export function showStatus({ state, done, progress, millis, result }) {
  const badge = stateBadge(state, result ? counted(result.rows, "row") : undefined);
  // A screen reader reads out each change.
  if (byId("status").textContent !== badge.textContent) fill(byId("status"), badge);
  const share = !done && progress > 0 ? `${Math.floor(progress * 100)}% · ` : "";
  fill(byId("clock"), millis !== undefined && share + duration(millis));
  byId("progress").hidden = Boolean(done);
  if (share) byId("progress").value = progress;
  else byId("progress").removeAttribute("value");
}

export function clearStatus() {
  fill(byId("status"));
  fill(byId("clock"));
  byId("progress").hidden = true;
}
