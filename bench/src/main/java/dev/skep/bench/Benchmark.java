package dev.skep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. */
@Command(
    name = "bench/run",
    sortOptions = false,
    showDefaultValues = true,
    description = "Times Skep and its peers. Exits with 1 if one fails or an answer differs.")
public final class Benchmark implements Callable<Integer> {
  private static final Path ROOT = Path.of(System.getProperty("skep.root", "")).toAbsolutePath();

  @Parameters(
      arity = "0..*",
      paramLabel = "WORKLOAD",
      description =
          "Any of: ${COMPLETION-CANDIDATES}. By default, all but tpcds-orc and tpch-spark.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  private List<Workload> workloads =
      List.copyOf(EnumSet.complementOf(EnumSet.of(Workload.TPCDS_ORC, Workload.TPCH_SPARK)));

  @Option(
      names = "--hive",
      paramLabel = "COMMAND",
      description = "A hive command to compare with. It gets databases named bench_*.")
  private @Nullable Path hive;

  @Option(names = "--spark", description = "Compares with Spark SQL, which Maven fetches.")
  private boolean spark;

  @Option(names = "--skep", paramLabel = "COMMAND", description = "The command under test.")
  private Path skep = ROOT.resolve("bin/skep");

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "Where generated data is kept between runs.")
  private Path data = ROOT.resolve("bench/target/data");

  @Option(names = "--generate", description = "Only generates the data.")
  private boolean generate;

  @Option(
      names = "--results",
      paramLabel = "FOLDER",
      description = "Where the latest result of each workload, the table and the chart are kept.")
  private Path results = ROOT.resolve("bench/target/results");

  @Option(names = "--scale", description = "The scale factor of generated data.")
  private double scale = 1;

  @Option(
      names = "--queries",
      split = ",",
      paramLabel = "NAME",
      description = "Only these queries, such as 1,6 or 14a.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  private List<String> queries = List.of();

  @Option(
      names = "--query-texts",
      paramLabel = "FOLDER",
      description = "Holds tpch/q1.sql and the rest.")
  private Path queryTexts = ROOT.resolve("bench/target/queries");

  @Option(
      names = "--runs",
      description = "How often Skep and DuckDB repeat a run of under 10 s. The quickest counts.")
  private int runs = 3;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Stops a run that takes longer. A peer's result is then a bound.")
  private int timeout = 1800;

  @Option(names = "--memory", paramLabel = "SIZE", description = "The value of skep.memory.")
  private String memory = "auto";

  @Option(names = "--each-query", description = "Also prints the time of each query.")
  private boolean eachQuery;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    data = Files.createDirectories(data.toAbsolutePath());
    Path scratch = Files.createTempDirectory(data, "scratch-");
    try {
      Peers peers = peers(scratch);
      if (!generate) {
        return measure(peers) ? 0 : 1;
      }
      for (Workload workload : workloads) {
        entries(workload, peers);
      }
      return 0;
    } finally {
      Generated.delete(scratch);
    }
  }

  private Peers peers(Path scratch) throws IOException {
    return new Peers(
        skep,
        scratch,
        Peer.skep(skep, scratch.resolve("skep"), memory),
        Optional.ofNullable(hive).map(Peer::hive),
        spark
            ? Optional.of(Peer.spark(ROOT.resolve("bench/spark"), scratch.resolve("spark")))
            : Optional.empty(),
        Peer.duckDb());
  }

  /** Returns whether every peer finished with the right answers. */
  private boolean measure(Peers peers) throws IOException {
    Contest contest = new Contest(System.out, runs, Duration.ofSeconds(timeout), eachQuery);
    Report report = new Report(results);
    boolean sound = true;
    contest.printHeading();
    for (Workload workload : workloads) {
      List<Result> outcome = contest.run(workload, entries(workload, peers.of(workload)));
      report.add(workload, outcome);
      sound &= outcome.stream().allMatch(Result::isSound);
    }
    System.out.printf("%nThe table is %s, and the chart is beside it.%n", report.table());
    return sound;
  }

  /** Generates the data that is missing. */
  private List<Entry> entries(Workload workload, Peers peers) throws IOException {
    Jobs jobs = new Jobs(data, peers, scale);
    Scans scans = new Scans(data, peers, scale);
    Suite tpch = suite(new TpchSchema(), peers);
    Suite tpcds = suite(new TpcdsSchema(), peers);
    return switch (workload) {
      case COLD_QUERY -> jobs.coldQuery();
      case COLD_INSERT -> jobs.coldInsert();
      case WARM_QUERY -> jobs.hundredthQuery();
      case TPCH_PARQUET -> tpch.over(Format.PARQUET);
      case INT96_SCAN -> scans.int96();
      case TPCH_TEXT -> tpch.over(Format.TEXT);
      case TPCH_ORC -> tpch.over(Format.ORC);
      case TPCH_SPARK -> tpch.onSpark(Format.PARQUET);
      case TPCDS_PARQUET -> tpcds.over(Format.PARQUET);
      case TPCDS_ORC -> tpcds.over(Format.ORC);
      case NIGHTLY -> jobs.nightly();
      case WORD_COUNT -> jobs.wordCount(ROOT.resolve("bench/scripts"));
      case ONE_PARTITION -> scans.onePartition();
      case TPCH_LARGE -> tpch.tenfold();
      case PIPE -> scans.pipe();
      case CLOSED_PIPE -> scans.closedPipe();
    };
  }

  private Suite suite(Schema schema, Peers peers) {
    return new Suite(new Dataset(schema, scale, data, peers), peers, queryTexts, queries);
  }
}
