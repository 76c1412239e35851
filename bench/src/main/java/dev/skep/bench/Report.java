package dev.skep.bench;

import dev.skep.bench.Measurement.Answer;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints a table as the results come. A ratio is the peer's time over Skep's. */
final class Report {
  private static final String ROW = "%-18s %-7s %9s %9s %9s %8s  %s%n";
  private static final Answer NO_ANSWER = new Answer(List.of(), Duration.ZERO, Duration.ZERO);

  private final PrintStream out;
  private final boolean eachQuery;
  private boolean allAgree = true;

  Report(PrintStream out, boolean eachQuery) {
    this.out = out;
    this.eachQuery = eachQuery;
    out.printf(ROW, "work", "peer", "seconds", "CPU s", "peak MB", "ratio", "answers");
  }

  /** Skep's measurement comes first. */
  void add(String work, List<Measurement> measurements) {
    Measurement skep = measurements.getFirst();
    print(work, skep, "", measurements.size() == 1 ? "not compared" : "");
    for (Measurement peer : measurements.subList(1, measurements.size())) {
      List<String> differences = differences(skep.answers(), peer.answers());
      allAgree &= differences.isEmpty();
      print(
          work,
          peer,
          ratio(peer.elapsed(), skep.elapsed()),
          differences.isEmpty() ? "agree" : "DIFFER");
      differences.forEach(difference -> out.println("    " + difference));
    }
    if (eachQuery) {
      printQueries(measurements);
    }
  }

  boolean allAgree() {
    return allAgree;
  }

  private static List<String> differences(Map<String, Answer> ours, Map<String, Answer> theirs) {
    List<String> differences = new ArrayList<>();
    if (ours.isEmpty() || !ours.keySet().equals(theirs.keySet())) {
      differences.add("answered " + ours.keySet() + " against " + theirs.keySet());
    }
    ours.forEach(
        (query, answer) ->
            Answers.difference(answer.rows(), theirs.getOrDefault(query, NO_ANSWER).rows())
                .ifPresent(difference -> differences.add(query + ": " + difference)));
    return differences;
  }

  private void print(String work, Measurement run, String ratio, String verdict) {
    out.printf(
        ROW,
        work,
        run.peer(),
        seconds(run.elapsed()),
        seconds(run.processorTime()),
        run.peakBytes() >> 20,
        ratio,
        verdict);
  }

  private void printQueries(List<Measurement> measurements) {
    List<Map<String, Answer>> answers = measurements.stream().map(Measurement::answers).toList();
    for (String query : answers.getFirst().keySet()) {
      out.printf("    %-6s", query);
      for (int peer = 0; peer < answers.size(); peer++) {
        Answer answer = answers.get(peer).getOrDefault(query, NO_ANSWER);
        out.printf(
            " %7s %7s (CPU %7s)",
            measurements.get(peer).peer(),
            seconds(answer.elapsed()),
            seconds(answer.processorTime()));
      }
      out.println();
    }
  }

  private static String seconds(Duration time) {
    return String.format(Locale.ROOT, "%.3f", time.toNanos() / 1e9);
  }

  private static String ratio(Duration theirs, Duration ours) {
    return String.format(Locale.ROOT, "%.2f", (double) theirs.toNanos() / ours.toNanos());
  }
}
