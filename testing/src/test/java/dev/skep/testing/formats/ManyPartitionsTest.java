package dev.skep.testing.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableColumn;
import dev.skep.core.type.PrimitiveType;
import dev.skep.storage.write.WriteResult;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** More partitions than a writer keeps open still give one file each, with its rows in order. */
class ManyPartitionsTest {
  @TempDir Path folder;

  @Test
  void rowsThatWaitedOnDiskKeepTheirValuesAndOrder() {
    ScratchTable table =
        ScratchTable.create(
                folder,
                "orc",
                "a:decimal(30,2),b:map<string,array<timestamp>>,c:struct<d:uniontype<float,date>>",
                Map.of())
            .with(
                plain ->
                    plain.withPartitionColumns(
                        List.of(new TableColumn("p", PrimitiveType.TINYINT))));
    List<List<@Nullable Object>> rows = new StorableValues(1, 1).rows(table.types(), 5000);

    WriteResult result = table.write(rows);

    assertThat(result.partitions()).hasSizeGreaterThan(150);
    assertThat(result.rows()).isEqualTo(rows.size());
    for (WriteResult.WrittenPartition written : result.partitions()) {
      assertThat(written.files()).containsExactly(written.folder().child("000000_0"));
      assertThat(table.read(List.of(Partition.of(table.table(), written.values(), Instant.EPOCH))))
          .isEqualTo(
              rows.stream()
                  .filter(
                      row ->
                          Objects.toString(row.getLast(), PartitionNames.DEFAULT_PARTITION)
                              .equals(written.values().getFirst()))
                  .map(row -> row.subList(0, 3))
                  .toList());
    }
    assertThat(folder.toFile().list()).allMatch(name -> name.startsWith("p="));
  }
}
