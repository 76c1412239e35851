// Runs a piece of the script, and shows its way and its outcome.
import { GONE } from "./api.js";
import { setChartSource } from "./chart.js";
import { byId, empty, fill, problem } from "./dom.js";
import { failureView } from "./failure.js";
import { addToLog, clearLog } from "./log.js";
import { planView } from "./plan.js";
import { resultView } from "./result.js";
import { clearStatus, showStatus } from "./status.js";
import { showTab } from "./tabs.js";

export class Runner {
  #session;
  #editor;
  #onEnd;
  #isBusy = false;

  constructor(session, editor, onEnd) {
    this.#session = session;
    this.#editor = editor;
    this.#onEnd = onEnd;
  }

  run(piece) {
    if (piece.text.trim()) this.#show(false, piece, () => this.#session.start(piece.text, false));
  }

  explain(piece) {
    if (piece.text.trim()) this.#show(true, piece, () => this.#session.start(piece.text, true));
  }

  /** After a reload, picks up the run that this tab had. */
  resume() {
    const run = this.#session.latestRun;
    if (run) this.#show(run.explain, null, () => run);
  }

  async #show(explain, piece, start) {
    if (this.#isBusy) return;
    const panel = byId(explain ? "plan" : "result");
    this.#setBusy(true);
    this.#editor.view.closeHint();
    this.#editor.clearFailure();
    clearLog();
    if (!explain) setChartSource(null);
    fill(panel, empty("Running…"));
    showTab(panel.id);
    showStatus({ state: "RUNNING" });
    try {
      const run = await start();
      byId("cancel").disabled = false;
      fill(panel, await this.#outcome(run, await this.#follow(run), piece));
    } catch (error) {
      // What failed is a call. The script itself may well have succeeded.
      clearStatus();
      fill(panel, error.status === GONE && !piece ? empty(error.message) : problem(error));
    }
    this.#setBusy(false);
    this.#onEnd();
  }

  async #follow(run) {
    let latest;
    for await (latest of this.#session.follow(run, () => showStatus({ state: "UNKNOWN" }))) {
      showStatus(run.explain ? { ...latest, result: null } : latest);
      addToLog(latest.log);
    }
    return latest;
  }

  #outcome(run, { state, failure, result }, piece) {
    if (state === "CANCELLED") return empty("Cancelled. Statements that had already finished are not undone.");
    if (failure) return failureView(failure, this.#editor, piece);
    if (run.explain) return planView(run.id);
    setChartSource({ run: run.id, result });
    return resultView(run.id, result);
  }

  #setBusy(isBusy) {
    const hadFocus = document.activeElement.matches("#run, #explain, #cancel");
    this.#isBusy = isBusy;
    for (const id of ["run", "explain", "database"]) byId(id).disabled = isBusy;
    byId("cancel").disabled = true;
    // A disabled button would drop the keyboard's focus.
    if (hadFocus) this.#editor.view.focus();
  }
}
