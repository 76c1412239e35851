package dev.skep.planner.script;

import dev.skep.core.setting.Setting;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Script;
import dev.skep.storage.scan.ScanSplit;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/**
 * The output of a script, to be read like a part of a table. One process gets all the rows, since
 * only the script knows whether its answer depends on which rows it sees together.
 */
public final class ScriptSplit implements ScanSplit {
  public static final Setting<Boolean> PARTIAL_CONSUMPTION =
      Setting.ofBoolean("hive.exec.script.allow.partial.consumption", false)
          .doc("Whether a TRANSFORM script may exit before it has read all its rows.");
  public static final Setting<Boolean> ESCAPE =
      Setting.ofBoolean("hive.transform.escape.input", false)
          .doc(
              "Whether tabs, line breaks and backslashes in strings travel to and from a script as \\t, \\n, \\r and \\\\.");

  private final Script script;
  private final EngineContext context;
  private final Supplier<RowFeed> feeds;
  private final ScriptFormats formats;
  private final List<ScriptRun> runs = new CopyOnWriteArrayList<>();

  /** Fails at once if the script's row formats are not supported. */
  public ScriptSplit(Script script, EngineContext context, Supplier<RowFeed> feeds) {
    this.script = script;
    this.context = context;
    this.feeds = feeds;
    this.formats = ScriptFormats.of(script, context.storage());
  }

  @Override
  public Reader open() {
    ScriptRun run = new ScriptRun(script, context, formats, feeds.get());
    runs.add(run);
    run.start();
    return run;
  }

  /** Ends the script's processes, which fails their readers. Any thread may call. */
  public void cancel() {
    runs.forEach(ScriptRun::stop);
  }
}
