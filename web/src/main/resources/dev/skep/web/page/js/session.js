// This browser tab's session on the server. A reload keeps it, with the script and the latest run.
import * as api from "./api.js";

const PAUSE = 2000;

export class Session {
  #key;
  #saved;
  database = "default";

  constructor(user) {
    this.#key = `skep.tab.${user}`;
    this.#saved = JSON.parse(sessionStorage.getItem(this.#key)) ?? {};
  }

  get draft() {
    return this.#saved.draft ?? "";
  }

  set draft(draft) {
    this.#save({ draft });
  }

  /** The latest run's `id`, and whether it is to `explain`. */
  get latestRun() {
    return this.#saved.run;
  }

  /** Takes up the session that this tab had, or opens one if that has expired. */
  async connect() {
    const { id, database } = await api.post("session", { session: this.#saved.id ?? "" });
    this.#save(id === this.#saved.id ? {} : { id, run: null });
    this.database = database;
  }

  async use(database) {
    this.database = (await this.#post("use", { database })).database;
  }

  async start(script, explain) {
    const { id } = await this.#post("run", {}, { script, explain });
    this.#save({ run: { id, explain } });
    return this.latestRun;
  }

  /** Yields a run's status until it is done. Each has the `log` lines that are new. */
  async *follow({ id }, onSilence) {
    for (let logged = 0, done = false; !done; ) {
      try {
        const status = await api.get("run", { run: id, logged });
        logged += status.log.length;
        done = status.done;
        this.database = status.database;
        yield status;
      } catch (error) {
        if (error.status !== 0) throw error;
        onSilence();
        await new Promise((resolve) => setTimeout(resolve, PAUSE));
      }
    }
  }

  cancel() {
    return api.post("cancel", { run: this.latestRun.id });
  }

  // A script may count on the old session's database and settings, so it is not sent again unasked.
  async #post(path, parameters, body) {
    try {
      return await api.post(path, { session: this.#saved.id, ...parameters }, body);
    } catch (error) {
      if (error.status === api.GONE) await this.connect();
      throw error;
    }
  }

  #save(changes) {
    Object.assign(this.#saved, changes);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#saved));
    } catch {
      // A script of megabytes does not fit. Better no draft after a reload than an older one.
      sessionStorage.setItem(this.#key, JSON.stringify({ ...this.#saved, draft: "" }));
    }
  }
}
