package dev.skep.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs of one benchmark. Their warehouses lie in the scratch folder. */
record Peers(
    Path launcher,
    Path scratch,
    Peer skep,
    Optional<Peer> hive,
    Optional<Peer> spark,
    Peer duckDb) {
  /** Leaves out the slow peers that none of the workload's targets names. */
  Peers of(Workload workload) {
    return new Peers(
        launcher,
        scratch,
        skep,
        hive.filter(workload::names),
        spark.filter(workload::names),
        duckDb);
  }

  /** Skep with a warehouse of its own. */
  Peer anotherSkep(String warehouse, String memory) {
    return Peer.skep(launcher, scratch.resolve(warehouse), memory);
  }

  /** Those that keep tables from one run to the next, Skep first. */
  List<Peer> withCatalog() {
    return Stream.concat(Stream.of(skep), hive.stream()).toList();
  }
}
