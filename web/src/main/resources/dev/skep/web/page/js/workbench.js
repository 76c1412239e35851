// Connects the parts of the page.
import * as catalog from "./catalog.js";
import { setUpCompletion } from "./completion.js";
import { byId, empty, fill, h, problem } from "./dom.js";
import { Editor } from "./editor.js";
import { COMMAND_KEY } from "./format.js";
import { setUpHistory } from "./history.js";
import { setKeywords } from "./hiveql.js";
import { clearLog } from "./log.js";
import { welcomeView } from "./result.js";
import { Runner } from "./runner.js";
import { Session } from "./session.js";
import { Sidebar } from "./sidebar.js";
import { setUpSplitter } from "./splitter.js";
import { showTable } from "./table.js";
import { showTab } from "./tabs.js";

export async function openWorkbench(user) {
  const session = new Session(user);
  fill(byId("result"), welcomeView());
  fill(byId("plan"), empty("Explain shows how the statement at the cursor would run, without running it."));
  clearLog();
  showTab("result");
  const [words] = await Promise.all([catalog.words(), session.connect()]);
  setKeywords(words.keywords);

  const editor = new Editor(byId("editor"), session.draft, {
    [`${COMMAND_KEY}-Enter`]: () => runner.run(editor.selectionOrAll()),
    [`Shift-${COMMAND_KEY}-Enter`]: () => runner.run(editor.selectionOrStatement()),
    Esc: () => byId(byId("run").disabled ? "cancel" : "run").focus(),
  });
  const runner = new Runner(session, editor, refresh);
  const sidebar = new Sidebar({
    insert: (text) => editor.insert(text),
    openTable: (database, name) => showTable(database, name, preview),
  });

  function preview(query) {
    editor.append(query);
    runner.run(editor.selectionOrAll());
  }

  async function refresh() {
    catalog.forget();
    sidebar.draw();
    // The sidebar says so if the list cannot be had.
    const names = new Set(await catalog.databases().catch(() => [])).add(session.database);
    fill(
      byId("database"),
      [...names].map((name) => h("option", { value: name, selected: name === session.database }, name)),
    );
  }

  async function use(database) {
    try {
      await session.use(database);
      sidebar.expand(database);
    } catch (error) {
      fill(byId("result"), problem(error));
      showTab("result");
    }
    await refresh();
  }

  byId("run").title = `${COMMAND_KEY}+Enter`;
  byId("run").addEventListener("click", () => runner.run(editor.selectionOrAll()));
  byId("explain").addEventListener("click", () => runner.explain(editor.selectionOrStatement()));
  byId("cancel").addEventListener("click", () => session.cancel());
  byId("refresh").addEventListener("click", refresh);
  byId("database").addEventListener("change", ({ target }) => use(target.value));
  editor.view.on("changes", (view) => (session.draft = view.getValue()));
  editor.view.on("cursorActivity", (view) =>
    fill(byId("run").querySelector("span"), view.somethingSelected() ? "Run selection" : "Run"),
  );
  setUpCompletion(editor.view, () => session.database);
  setUpHistory((script) => editor.append(script));
  for (const id of ["sidebar-splitter", "editor-splitter"]) setUpSplitter(byId(id), () => editor.view.refresh());

  sidebar.expand(session.database);
  editor.view.focus();
  runner.resume();
  await refresh();
}
