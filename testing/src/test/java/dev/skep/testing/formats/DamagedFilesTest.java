package dev.skep.testing.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.error.SkepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A file that is cut short or of another format is an error that names it, never a partial answer.
 */
class DamagedFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"orc", "parquet", "avro"})
  void aFileCutShortFails(String format) throws IOException {
    ScratchTable table = ScratchTable.create(folder, format, "a:bigint,b:string", Map.of());
    table.write(new StorableValues(1, 1).rows(table.types(), 10_000));
    Path file = folder.resolve("000000_0");
    byte[] whole = Files.readAllBytes(file);

    for (int length : new int[] {2, 30, whole.length / 2, whole.length - 20, whole.length - 1}) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(table::read)
          .as("%s bytes", length)
          .isInstanceOf(SkepException.class)
          .hasMessageContaining(file.toString());
    }
  }

  @ParameterizedTest
  @CsvSource({"orc, an ORC", "parquet, a Parquet", "avro, an Avro"})
  void aTextFileFails(String format, String name) throws IOException {
    Path file = Files.writeString(folder.resolve("people.csv"), "1,ann\n2,bob\n");

    assertThatThrownBy(ScratchTable.create(folder, format, "a:int", Map.of())::read)
        .hasMessageEndingWith(file + ": it is not " + name + " file");
  }

  @Test
  void aChangedByteInAParquetPageFails() throws IOException {
    ScratchTable table = ScratchTable.create(folder, "parquet", "a:bigint", Map.of());
    table.write(new StorableValues(1, 1).rows(table.types(), 1000));
    Path file = folder.resolve("000000_0");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2]++;
    Files.write(file, bytes);

    assertThatThrownBy(table::read)
        .isInstanceOf(SkepException.class)
        .hasMessageContaining(file.toString());
  }

  @Test
  void transactionalFoldersAreRefused() throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("delta_0000001_0000001_0000")).resolve("bucket_00000"),
        "ORC");

    assertThatThrownBy(ScratchTable.create(folder, "orc", "a:int", Map.of())::read)
        .hasMessageContaining("transactional");
  }
}
