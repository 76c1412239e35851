package dev.skep.session.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Enums;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.core.vector.Batch;
import dev.skep.planner.engine.ClusterSettings;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Shared;
import dev.skep.session.Environment;
import dev.skep.session.config.Configuration;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import dev.skep.storage.write.WriteResult;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session's engine, which hands each statement to DuckDB or to Spark as the settings say. */
public final class EngineChoice implements Engine {
  static final Setting<Name> ENGINE =
      Setting.of("hive.execution.engine", "tez", Name::parse)
          .doc(
              "`spark` runs statements on Spark if `spark.master` is set, and `duckdb` on this machine. `mr` and `tez` mean the engine that the site has configured.");

  private static final Setting<Boolean> LOCAL_AUTO =
      Setting.ofBoolean("hive.exec.mode.local.auto", false)
          .doc("Whether a statement with a small input stays on DuckDB when the engine is Spark.");

  private static final Setting<Long> LOCAL_BYTES =
      Setting.ofLong("hive.exec.mode.local.auto.inputbytes.max", 128L << 20)
          .doc("Up to how many bytes an input is small.");

  private static final Setting<Integer> LOCAL_FILES =
      Setting.ofInt("hive.exec.mode.local.auto.input.files.max", 4)
          .doc("Up to how many files an input is small.");

  private final LocalEngine local;
  private final Configuration configuration;
  private final Environment environment;
  private @Nullable Engine spark;
  private volatile @Nullable Engine latest;

  /** The values of {@link #ENGINE}. */
  public enum Name {
    MR,
    TEZ,
    SPARK,
    DUCKDB;

    private static Name parse(String text) {
      return Enums.getIfPresent(Name.class, text.strip().toUpperCase(Locale.ROOT))
          .toJavaUtil()
          .orElseThrow(() -> new IllegalArgumentException("it expects mr, tez, spark or duckdb"));
    }

    private boolean meansTheSites() {
      return this == MR || this == TEZ;
    }
  }

  public EngineChoice(Configuration configuration, Environment environment) {
    local = new LocalEngine(environment);
    this.configuration = configuration;
    this.environment = environment;
  }

  /** Takes the engine on this machine from a pool, in place of opening one. */
  public void drawOn(Supplier<Engine> pool) {
    local.share(pool);
  }

  /** The engine on this machine, which the first call opens. */
  public Engine local() {
    return local.get(configuration.settings());
  }

  @Override
  public void fetch(
      List<Shared> shared, Output rows, EngineContext context, Consumer<Batch> consumer) {
    choose(new Job(shared, List.of(rows)), context).fetch(shared, rows, context, consumer);
  }

  @Override
  public List<WriteResult> write(List<Shared> shared, List<Write> targets, EngineContext context) {
    return choose(new Job(shared, targets.stream().map(Write::rows).toList()), context)
        .write(shared, targets, context);
  }

  @Override
  public void perform(List<Runnable> errands, EngineContext context) {
    requireNonNull(latest).perform(errands, context);
  }

  @Override
  public OptionalDouble progress() {
    Engine engine = latest;
    return engine == null ? OptionalDouble.empty() : engine.progress();
  }

  @Override
  public void cancel() {
    Engine engine = latest;
    if (engine != null) {
      engine.cancel();
    }
  }

  @Override
  public void close() {
    try (local) {
      if (spark != null) {
        spark.close();
      }
    }
  }

  private Engine choose(Job job, EngineContext context) {
    Settings settings = context.settings();
    boolean onSpark =
        named(settings) == Name.SPARK
            && !settings.get(ClusterSettings.MASTER).isEmpty()
            && !(settings.get(LOCAL_AUTO) && isSmall(job, context));
    Engine chosen = onSpark ? spark(settings) : local();
    latest = chosen;
    return chosen;
  }

  /** A command line that names Tez hides the site's file, but does not undo it. */
  private Name named(Settings settings) {
    Name name = settings.get(ENGINE);
    for (String configured : configuration.configuredValues(ENGINE.key()).reversed()) {
      name = name.meansTheSites() ? ENGINE.parse(configured) : name;
    }
    return name;
  }

  private static boolean isSmall(Job job, EngineContext context) {
    Set<ScanSpec> scans = new HashSet<>();
    job.walk(
        plan -> {
          if (plan instanceof Scan scan) {
            scans.add(scan.spec());
          }
        });
    long bytes = 0;
    long files = 0;
    for (ScanSpec spec : scans) {
      TableScan scan = TableScan.plan(spec, context.storage());
      bytes += scan.bytes();
      files += scan.files().size();
      if (bytes > context.settings().get(LOCAL_BYTES)
          || files > context.settings().get(LOCAL_FILES)
          || scan.splits().stream().anyMatch(split -> split.bytes().isEmpty())) {
        return false;
      }
    }
    return true;
  }

  private Engine spark(Settings settings) {
    if (spark == null) {
      spark = SparkPart.provider(environment).open(settings, LocalEngine.spillFolder(environment));
    }
    return spark;
  }
}
