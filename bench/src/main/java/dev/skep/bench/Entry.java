package dev.skep.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One side of a contest.
 *
 * @param setUp statements for a process of their own, which is not timed
 * @param part picks what counts of the timed process
 */
record Entry(
    String name,
    Peer peer,
    List<String> setUp,
    List<String> statements,
    Reading reading,
    UnaryOperator<Measurement> part,
    Check check) {
  private static final Duration TOO_LONG_TO_REPEAT = Duration.ofSeconds(10);

  Entry(Peer peer, List<String> setUp, List<String> statements) {
    this(
        peer.name(), peer, setUp, statements, Reading.EVERY_LINE, run -> run, new Check.SameRows());
  }

  /** For a peer without a lasting catalog, which has to make its tables in the timed process. */
  static Entry afterStartUp(Peer peer, List<String> untimed, List<String> statements) {
    List<String> all = new ArrayList<>(untimed);
    all.add(Measurement.START);
    all.addAll(statements);
    return new Entry(peer, List.of(), all).timing(Measurement::sinceStart);
  }

  Entry named(String name) {
    return new Entry(name, peer, setUp, statements, reading, part, check);
  }

  Entry reading(Reading reading) {
    return new Entry(name, peer, setUp, statements, reading, part, check);
  }

  Entry timing(UnaryOperator<Measurement> part) {
    return new Entry(name, peer, setUp, statements, reading, part, check);
  }

  Entry checking(Check check) {
    return new Entry(name, peer, setUp, statements, reading, part, check);
  }

  /** The quickest of at most so many runs. */
  Measurement measure(int runs, Duration limit) throws IOException {
    if (!setUp.isEmpty()) {
      peer.setUp(setUp);
    }
    Measurement first = peer.run(statements, reading, limit);
    Measurement best = part.apply(first);
    if (!peer.isSlow() && first.elapsed().compareTo(TOO_LONG_TO_REPEAT) < 0) {
      for (int run = 1; run < runs; run++) {
        Measurement next = part.apply(peer.run(statements, reading, limit));
        best = next.elapsed().compareTo(best.elapsed()) < 0 ? next : best;
      }
    }
    return best;
  }
}
