package dev.skep.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The same work for several peers, of which the first is Skep. */
record Contest(List<Entry> entries) {
  /** A peer and the statements that are timed. */
  record Entry(Peer peer, List<String> statements) {}

  /** The quickest run of each peer. */
  List<Measurement> run(int runs) throws IOException {
    List<Measurement> best = new ArrayList<>();
    for (Entry entry : entries) {
      List<Measurement> all = new ArrayList<>();
      do {
        all.add(entry.peer().run(entry.statements()));
      } while (all.size() < runs);
      best.add(Collections.min(all, Comparator.comparing(Measurement::elapsed)));
    }
    return best;
  }
}
