package dev.skep.testing.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.storage.format.ColumnPredicate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Predicates skip parts of files, and never a row that passes. */
class SkippingTest {
  private static final Map<String, String> SMALL_PARTS =
      Map.of(
          "orc.row.index.stride",
          "1000",
          "orc.bloom.filter.columns",
          "a",
          "parquet.block.size",
          "100");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "orc, int",
    "orc, boolean",
    "orc, 'decimal(12,2)'",
    "orc, 'decimal(30,2)'",
    "orc, string",
    "orc, date",
    "orc, timestamp",
    "orc, double",
    "parquet, bigint",
    "parquet, 'decimal(12,2)'",
    "parquet, 'decimal(30,2)'",
    "parquet, string",
    "parquet, date",
    "parquet, double",
    "textfile, int",
    "textfile, 'decimal(12,2)'",
    "textfile, date",
    "textfile, 'varchar(3)'"
  })
  void noPassingRowIsSkipped(String format, String type) {
    ScratchTable table = ScratchTable.create(folder, format, "a:" + type + ",b:int", SMALL_PARTS);
    List<List<@Nullable Object>> rows =
        new ArrayList<>(new StorableValues(1, 1).rows(table.types(), 3 * Batch.CAPACITY));
    rows.sort((left, right) -> Values.compare(left.getFirst(), right.getFirst()));
    table.write(rows);
    List<List<@Nullable Object>> stored = table.read();

    for (int edge :
        new int[] {1999, 2000, Batch.CAPACITY - 1, Batch.CAPACITY, 4000, rows.size() - 1}) {
      for (ColumnPredicate.Comparison comparison : ColumnPredicate.Comparison.values()) {
        ColumnPredicate predicate =
            new ColumnPredicate(
                0,
                comparison,
                comparison.name().startsWith("IS")
                    ? List.of()
                    : List.of(rows.get(edge).getFirst()));
        assertThat(passing(table.read(predicate), predicate))
            .as("%s", predicate)
            .isEqualTo(passing(stored, predicate));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"orc", "parquet", "textfile"})
  void otherPartsAreSkipped(String format) {
    ScratchTable table = ScratchTable.create(folder, format, "a:int,b:int", SMALL_PARTS);
    table.write(
        IntStream.range(0, 10_000)
            .mapToObj(number -> List.<@Nullable Object>of(number, 0))
            .toList());

    assertThat(table.read(new ColumnPredicate(0, ColumnPredicate.Comparison.IN, List.of(5000))))
        .contains(List.of(5000, 0))
        .hasSizeLessThanOrEqualTo(Batch.CAPACITY);
  }

  private static long passing(List<List<@Nullable Object>> rows, ColumnPredicate predicate) {
    return rows.stream()
        .map(List::getFirst)
        .filter(
            value ->
                value == null
                    ? predicate.comparison() == ColumnPredicate.Comparison.IS_NULL
                    : predicate.mayMatch(value, value))
        .count();
  }
}
