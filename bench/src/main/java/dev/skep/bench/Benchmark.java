package dev.skep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    description =
        "Times Skep and its peers, each as a whole process. Exits with 1 if an answer differs.")
public final class Benchmark implements Callable<Integer> {
  private static final Path ROOT = Path.of(System.getProperty("skep.root", ""));

  @Parameters(
      arity = "1..*",
      paramLabel = "WORKLOAD",
      description = "Any of: ${COMPLETION-CANDIDATES}.",
      showDefaultValue = CommandLine.Help.Visibility.NEVER)
  private List<Workload> workloads = List.of();

  @Option(
      names = "--hive",
      paramLabel = "COMMAND",
      description = "A hive command to compare with. It gets databases named bench_*.")
  private @Nullable Path hive;

  @Option(names = "--skep", paramLabel = "COMMAND", description = "The command under test.")
  private Path skep = ROOT.resolve("bin/skep");

  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "Where generated data is kept between runs.")
  private Path data = ROOT.resolve("bench/target/data");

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

  @Option(names = "--runs", description = "How often each peer runs. The quickest run counts.")
  private int runs = 3;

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
    Path folder = Files.createDirectories(data.toAbsolutePath());
    Peers peers =
        new Peers(
            Peer.skep(skep, folder.resolve("skep-home"), memory),
            Optional.ofNullable(hive).map(Peer::hive),
            Peer.duckDb());
    Report report = new Report(System.out, eachQuery);
    for (Workload workload : workloads) {
      Contest contest = contest(workload, folder, peers);
      report.add(workload.toString(), contest.run(runs));
    }
    return report.allAgree() ? 0 : 1;
  }

  private Contest contest(Workload workload, Path folder, Peers peers) throws IOException {
    Jobs jobs = new Jobs(folder, peers, scale);
    return switch (workload) {
      case COLD_QUERY -> jobs.smallQueries(1);
      case HUNDRED_QUERIES -> jobs.smallQueries(100);
      case COLD_INSERT -> jobs.smallInsert();
      case NIGHTLY -> jobs.nightly();
      case TPCH_TEXT -> suite(new TpchSchema(), Format.TEXT, folder, peers);
      case TPCH_ORC -> suite(new TpchSchema(), Format.ORC, folder, peers);
      case TPCH_PARQUET -> suite(new TpchSchema(), Format.PARQUET, folder, peers);
      case TPCDS_ORC -> suite(new TpcdsSchema(), Format.ORC, folder, peers);
      case TPCDS_PARQUET -> suite(new TpcdsSchema(), Format.PARQUET, folder, peers);
    };
  }

  private Contest suite(Schema schema, Format format, Path folder, Peers peers) throws IOException {
    return new Suite(new Dataset(schema, scale, folder, peers), format, peers)
        .contest(queryTexts.resolve(schema.name()), queries);
  }
}
