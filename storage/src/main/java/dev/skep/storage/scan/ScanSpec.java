package dev.skep.storage.scan;

import static com.google.common.base.Preconditions.checkArgument;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.core.type.Type;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.fs.Location;
import java.util.List;
import java.util.Set;

/**
 * What to read from a table.
 *
 * @param table with the columns of {@link FileFormats#columns}
 * @param partitions those to read, in order; none for a table that is not partitioned
 * @param fields distinct; none when only the number of rows matters
 * @param predicates hints: the caller must still filter the rows
 * @param skippedFiles files known to hold no wanted row, as an index tells
 */
public record ScanSpec(
    Table table,
    List<Partition> partitions,
    List<ScanField> fields,
    List<ColumnPredicate> predicates,
    ScanSample sample,
    Set<Location> skippedFiles) {
  public ScanSpec {
    partitions = List.copyOf(partitions);
    fields = List.copyOf(fields);
    predicates = List.copyOf(predicates);
    skippedFiles = Set.copyOf(skippedFiles);
    checkArgument(Set.copyOf(fields).size() == fields.size(), "repeated field in %s", fields);
  }

  /** These fields of every row. */
  public static ScanSpec of(Table table, List<Partition> partitions, List<ScanField> fields) {
    return new ScanSpec(table, partitions, fields, List.of(), ScanSample.ALL, Set.of());
  }

  /** Without what only chooses the files, which may be much to send along with each of them. */
  ScanSpec forOneSplit() {
    return new ScanSpec(table, List.of(), fields, predicates, sample, Set.of());
  }

  /** The type of each field. */
  public List<Type> types() {
    return fields.stream().map(field -> field.type(table)).toList();
  }
}
