package dev.skep.hbase;

import com.google.common.primitives.Ints;
import java.util.List;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.BinaryPrefixComparator;
import org.apache.hadoop.hbase.filter.ByteArrayComparable;
import org.apache.hadoop.hbase.filter.FamilyFilter;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;
import org.apache.hadoop.hbase.filter.QualifierFilter;

/**
 * Says which cells HBase is to send.
 *
 * <p>A table has a row wherever HBase has any of its mapped cells. Hive asks only for the cells
 * that a query names, and so loses each row in which all of those are NULL. We ask for all, and let
 * the server filter out those that are not needed, but for the first of each row.
 */
final class Scans {
  private Scans() {}

  /** A scan of every key. */
  static Scan of(Mapping mapping, List<Integer> columns) {
    Scan scan = new Scan().setCacheBlocks(mapping.flag("hbase.scan.cacheblock", true));
    mapping.number("hbase.scan.cache").map(Ints::saturatedCast).ifPresent(scan::setCaching);
    // A family must come after its single cells, which would otherwise narrow it.
    for (Source source : mapping.sources()) {
      if (source instanceof Source.OneCell cell) {
        scan.addColumn(cell.family(), cell.qualifier());
      }
    }
    for (Source source : mapping.sources()) {
      if (source instanceof Source.Cells cells) {
        scan.addFamily(cells.family());
      }
    }
    List<Source> wanted =
        columns.stream()
            .map(mapping.sources()::get)
            .filter(source -> !(source instanceof Source.Key))
            .toList();
    if (wanted.isEmpty()) {
      return scan.setFilter(new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter()));
    }
    if (wanted.size() == mapping.sources().size() - 1 || wanted.contains(new Source.Timestamp())) {
      return scan;
    }
    FilterList any = new FilterList(FilterList.Operator.MUST_PASS_ONE, new FirstKeyOnlyFilter());
    wanted.forEach(source -> any.addFilter(cellsOf((Source.InFamily) source)));
    return scan.setFilter(any);
  }

  private static Filter cellsOf(Source.InFamily source) {
    ByteArrayComparable qualifier =
        switch (source) {
          case Source.OneCell cell -> new BinaryComparator(cell.qualifier());
          case Source.Cells cells -> new BinaryPrefixComparator(cells.prefix());
        };
    return new FilterList(
        new FamilyFilter(CompareOperator.EQUAL, new BinaryComparator(source.family())),
        new QualifierFilter(CompareOperator.EQUAL, qualifier));
  }
}
