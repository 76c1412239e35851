package dev.skep.planner.script;

import dev.skep.core.setting.Setting;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Script;
import dev.skep.storage.scan.ScanSplit;
import java.io.Reader;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** The output of a script, to be read like a part of a table. */
public final class ScriptSplit implements ScanSplit {
  public static final Setting<Boolean> PARTIAL_CONSUMPTION =
      Setting.ofBoolean("hive.exec.script.allow.partial.consumption", false)
          .doc("Whether a TRANSFORM script may exit before it has read all its rows.");
  public static final Setting<Boolean> ESCAPE =
      Setting.ofBoolean("hive.transform.escape.input", false)
          .doc(
              "Whether tabs, line breaks and backslashes in strings travel to and from a script as \\t, \\n, \\r and \\\\.");

  /**
   * Hive gives a small input to one task, and scripts that count or sum have come to rely on it.
   */
  private static final long BYTES_PER_PROCESS = 16L << 20;

  private final Script script;
  private final int processes;
  private final EngineContext context;
  private final Supplier<RowFeed> feeds;
  private final ScriptFormats formats;
  private final List<ScriptRun> runs = new CopyOnWriteArrayList<>();

  /**
   * Fails at once if the script's row formats are not supported.
   *
   * @param inputBytes about how large the files are that the script's rows come from
   * @param feeds each gives the rows of {@link #input}
   */
  public ScriptSplit(
      Script script, long inputBytes, EngineContext context, Supplier<RowFeed> feeds) {
    this.processes = processes(script, inputBytes, Runtime.getRuntime().availableProcessors());
    this.script = script;
    this.context = context;
    this.feeds = feeds;
    this.formats = ScriptFormats.of(script, context.storage());
  }

  /** What a script's feed must give: its arguments, and then the keys that divide the rows. */
  public static Output input(Script script) {
    return new Output(
        script.input(), Plans.concat(script.arguments(), script.distributeBy()), script.order());
  }

  /** Among how many processes the rows from files of about this size are divided. */
  public static int processes(Script script, long inputBytes, int most) {
    return mayBeDivided(script) ? Math.clamp(inputBytes / BYTES_PER_PROCESS, 1, most) : 1;
  }

  /** One order over all the rows needs one process, and so do the rows that a LIMIT has kept. */
  private static boolean mayBeDivided(Script script) {
    return !script.distributeBy().isEmpty()
        || (script.order().isEmpty() && !isLimited(script.input()));
  }

  private static boolean isLimited(Plan plan) {
    return plan instanceof Limit || plan.inputs().stream().anyMatch(ScriptSplit::isLimited);
  }

  @Override
  public Reader open() {
    return openFrom(0);
  }

  /** Starts the script, whose rows get positions from the given one on. */
  public Reader openFrom(long position) {
    ScriptRun run = new ScriptRun(script, processes, context, formats, feeds.get());
    runs.add(run);
    run.start(position);
    return run;
  }

  /** Ends the script's processes, which fails their readers. Any thread may call. */
  public void cancel() {
    runs.forEach(ScriptRun::stop);
  }
}
