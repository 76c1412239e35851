package dev.skep.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A folder with the latest results of each workload, and a table and a chart of them all. So one
 * workload can be measured again without the others.
 */
record Report(Path folder) {
  private static final String HEADING =
      """
      | Work | Skep | Against | Result | Target | Met | Answers |
      | --- | --- | --- | --- | --- | --- | --- |
      """;

  void add(Workload workload, List<Result> results) throws IOException {
    Files.createDirectories(folder);
    Files.write(file(workload), results.stream().map(Result::line).toList());
    StringBuilder table = new StringBuilder(HEADING);
    List<Chart.Bar> bars = new ArrayList<>();
    for (Workload each : Workload.values()) {
      if (Files.exists(file(each))) {
        List<Result> kept = Files.readAllLines(file(each)).stream().map(Result::parse).toList();
        each.targets().forEach(target -> table.append(row(each, target, kept)));
        bars.addAll(bars(each, kept));
      }
    }
    Files.writeString(table(), table);
    Files.writeString(folder.resolve("performance.svg"), Chart.draw(bars));
  }

  Path table() {
    return folder.resolve("performance.md");
  }

  private Path file(Workload workload) {
    return folder.resolve(workload + ".tsv");
  }

  private static String row(Workload workload, Target target, List<Result> results) {
    Result skep = results.getFirst();
    Result other = target.peerAmong(results).orElse(null);
    List<String> cells = new ArrayList<>(List.of(workload.title(), cost(skep)));
    String bound =
        (target instanceof Target.Faster ? "≥ " : "≤ ") + target.describe(target.bound());
    if (other == null) {
      cells.addAll(List.of(target.peer(), "not measured", bound, ""));
    } else {
      double figure = target.figure(skep, other);
      cells.addAll(
          List.of(
              other.equals(skep) ? "" : other.name() + ": " + cost(other),
              (other.wasStopped() ? (target instanceof Target.Faster ? "over " : "under ") : "")
                  + target.describe(figure),
              bound,
              target.isMetBy(figure) ? "yes" : "**no**"));
    }
    cells.add(
        String.join(
            ", ",
            results.stream()
                .filter(result -> !result.verdict().isEmpty())
                .map(result -> result.name() + ": " + result.verdict())
                .toList()));
    return "| " + String.join(" | ", cells) + " |\n";
  }

  private static String cost(Result result) {
    if (result.wasStopped()) {
      return "over " + Figures.format(result.seconds()) + " s";
    }
    return result.finished()
        ? Figures.format(result.seconds()) + " s, " + result.peakMegabytes() + " MB"
        : "failed";
  }

  /** A bar for each target that is set against another program's time. */
  private static List<Chart.Bar> bars(Workload workload, List<Result> results) {
    List<Chart.Bar> bars = new ArrayList<>();
    for (Target target : workload.targets()) {
      if (List.of(Peer.HIVE, Peer.SPARK, Peer.DUCKDB).contains(target.peer())) {
        target
            .peerAmong(results)
            .map(
                other ->
                    new Chart.Bar(
                        workload.title(),
                        target.peer(),
                        other.seconds() / results.getFirst().seconds(),
                        other.wasStopped(),
                        target instanceof Target.Faster ? target.bound() : 1 / target.bound()))
            .ifPresent(bars::add);
      }
    }
    return bars;
  }
}
