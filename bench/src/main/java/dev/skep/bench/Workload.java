package dev.skep.bench;

import static dev.skep.bench.Peer.DUCKDB;
import static dev.skep.bench.Peer.HIVE;
import static dev.skep.bench.Peer.SPARK;

import com.google.common.collect.ImmutableList;
import dev.skep.bench.Target.Faster;
import dev.skep.bench.Target.MemoryUnder;
import dev.skep.bench.Target.MemoryWithin;
import dev.skep.bench.Target.Within;
import java.util.List;
import java.util.Locale;

/** What can be measured, and what is asked of Skep in it. */
@SuppressWarnings("ImmutableEnumChecker") // Targets are records of strings and numbers.
enum Workload {
  COLD_QUERY("Cold process, one small GROUP BY", new Faster(HIVE, 20), new MemoryUnder(200)),
  COLD_INSERT("Cold process, a small insert into ORC", new Faster(HIVE, 12)),
  WARM_QUERY("The 100th small query of a process", new Faster(HIVE, 50)),
  TPCH_PARQUET("TPC-H, Parquet", new Within(DUCKDB, 1.4)),
  INT96_SCAN("Parquet with INT96 timestamps", new Within(DUCKDB, 2)),
  TPCH_TEXT("TPC-H, delimited text", new Faster(DUCKDB, 4)),
  TPCH_ORC("TPC-H, ORC", new Faster(HIVE, 20), new Faster(SPARK, 5)),
  TPCH_SPARK("TPC-H, Parquet, Skep on Spark", new Within(SPARK, 1.3)),
  TPCDS_PARQUET("TPC-DS, Parquet", new Faster(SPARK, 5)),
  TPCDS_ORC("TPC-DS, ORC", new Faster(SPARK, 5)),
  NIGHTLY("Nightly job, JSON to ORC", new Faster(HIVE, 8), new Faster(SPARK, 2)),
  WORD_COUNT("Word count through two Python scripts", new Faster(HIVE, 3)),
  ONE_PARTITION("One partition of 50,000", new Within(Scans.FEW_PARTITIONS, 1.5)),
  TPCH_LARGE(
      "TPC-H, ten times the rows, in 2 GB", new Within(Suite.TENTH, 15), new MemoryUnder(2048)),
  PIPE("10 million rows into a pipe", new MemoryWithin(Suite.TENTH, 1.5)),
  CLOSED_PIPE("The same, closed after one row", new Within(Scans.ONE_ROW, 2));

  private final String title;
  private final ImmutableList<Target> targets;

  Workload(String title, Target... targets) {
    this.title = title;
    this.targets = ImmutableList.copyOf(targets);
  }

  String title() {
    return title;
  }

  List<Target> targets() {
    return targets;
  }

  boolean names(Peer peer) {
    return targets.stream().anyMatch(target -> target.peer().equals(peer.name()));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
