package dev.skep.bench;

import com.google.common.base.Splitter;
import java.time.Duration;
import java.util.List;

/** What is kept of one entry's measurement. */
record Result(String name, double seconds, long peakMegabytes, String verdict) {
  static final String DIFFER = "DIFFER";
  static final String FAILED = "FAILED";

  private static final String STOPPED = "stopped";

  /** Of a peer that ran out of time, which is then the least that it takes. */
  static Result stopped(String name, Duration limit) {
    return new Result(name, Figures.seconds(limit), 0, STOPPED);
  }

  static Result failure(String name) {
    return new Result(name, 0, 0, FAILED);
  }

  static Result parse(String line) {
    List<String> fields = Splitter.on('\t').splitToList(line);
    return new Result(
        fields.get(0),
        Double.parseDouble(fields.get(1)),
        Long.parseLong(fields.get(2)),
        fields.get(3));
  }

  String line() {
    return name + '\t' + seconds + '\t' + peakMegabytes + '\t' + verdict;
  }

  boolean finished() {
    return !verdict.equals(FAILED);
  }

  boolean wasStopped() {
    return verdict.equals(STOPPED);
  }

  boolean isSound() {
    return finished() && !verdict.equals(DIFFER);
  }
}
