package dev.skep.bench;

import java.util.List;
import java.util.Optional;

/** What Skep's result should be, beside that of the entry that is named. */
sealed interface Target {
  String peer();

  /** The peer takes at least so many times as long. */
  record Faster(String peer, double times) implements Target {}

  /** Skep takes at most so many times as long. */
  record Within(String peer, double times) implements Target {}

  /** Skep takes at most so many times as much memory. */
  record MemoryWithin(String peer, double times) implements Target {}

  /** A bound on Skep's own peak. */
  record MemoryUnder(long megabytes) implements Target {
    @Override
    public String peer() {
      return Peer.SKEP;
    }
  }

  /** The peer's result, if both it and Skep finished. */
  default Optional<Result> peerAmong(List<Result> results) {
    return results.stream()
        .filter(result -> result.name().equals(peer()) && result.finished())
        .findFirst();
  }

  /** The figure that the target bounds. */
  default double figure(Result skep, Result other) {
    return switch (this) {
      case Faster _ -> other.seconds() / skep.seconds();
      case Within _ -> skep.seconds() / other.seconds();
      case MemoryWithin _ -> (double) skep.peakMegabytes() / other.peakMegabytes();
      case MemoryUnder _ -> (double) skep.peakMegabytes();
    };
  }

  default double bound() {
    return switch (this) {
      case Faster(_, double times) -> times;
      case Within(_, double times) -> times;
      case MemoryWithin(_, double times) -> times;
      case MemoryUnder(long megabytes) -> (double) megabytes;
    };
  }

  default boolean isMetBy(double figure) {
    return this instanceof Faster ? figure >= bound() : figure <= bound();
  }

  default String describe(double figure) {
    return switch (this) {
      case Faster _ -> Figures.format(figure) + "× as fast";
      case Within _ -> Figures.format(figure) + "× the time";
      case MemoryWithin _ -> Figures.format(figure) + "× the memory";
      case MemoryUnder _ -> Math.round(figure) + " MB";
    };
  }
}
