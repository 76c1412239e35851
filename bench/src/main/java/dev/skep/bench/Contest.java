package dev.skep.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the entries of one workload in turn, and prints each result as it comes. */
record Contest(PrintStream out, int runs, Duration limit, boolean eachQuery) {
  private static final String ROW = "%-16s %-14s %9s %9s %8s %8s  %s%n";

  void printHeading() {
    out.printf(ROW, "work", "peer", "seconds", "CPU s", "peak MB", "ratio", "answers");
  }

  /** Skep comes first. A peer that fails is reported, and the others still run. */
  List<Result> run(Workload workload, List<Entry> entries) {
    List<Result> results = new ArrayList<>();
    Measurement first = null;
    for (Entry entry : entries) {
      try {
        Measurement run = entry.measure(runs, limit);
        results.add(judge(workload, entry, run, first));
        first = first == null ? run : first;
      } catch (IOException e) {
        Result result =
            first != null && e instanceof Peer.Stopped
                ? Result.stopped(entry.name(), limit)
                : Result.failure(entry.name());
        out.printf(ROW, workload, entry.name(), "", "", "", "", result.verdict());
        out.print(String.valueOf(e.getMessage()).indent(4));
        results.add(result);
        if (first == null) {
          break;
        }
      }
    }
    return results;
  }

  private Result judge(
      Workload workload, Entry entry, Measurement run, @Nullable Measurement first) {
    List<String> differences = entry.check().differences(first == null ? run : first, run);
    boolean isYardstick = first == null && entry.check() instanceof Check.SameRows;
    String passed = isYardstick ? "" : entry.check().passed();
    Result result =
        new Result(
            entry.name(),
            Figures.seconds(run.elapsed()),
            run.peakBytes() >> 20,
            differences.isEmpty() ? passed : Result.DIFFER);
    out.printf(
        ROW,
        workload,
        entry.name(),
        Figures.format(result.seconds()),
        Figures.format(Figures.seconds(run.processorTime())),
        result.peakMegabytes(),
        first == null ? "" : Figures.format(result.seconds() / Figures.seconds(first.elapsed())),
        result.verdict());
    differences.forEach(difference -> out.println("    " + difference));
    if (eachQuery) {
      printQueries(run);
    }
    return result;
  }

  private void printQueries(Measurement run) {
    run.answers()
        .forEach(
            (query, answer) ->
                out.printf(
                    "    %-27s %9s %9s%n",
                    query,
                    Figures.format(Figures.seconds(answer.elapsed())),
                    Figures.format(Figures.seconds(answer.processorTime()))));
  }
}
