package dev.skep.bench;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs of one benchmark. */
record Peers(Peer skep, Optional<Peer> hive, Peer duckDb) {
  /** Those that run HiveQL, Skep first. */
  List<Peer> hiveQl() {
    return Stream.concat(Stream.of(skep), hive.stream()).toList();
  }
}
