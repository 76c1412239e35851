package dev.skep.testing.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random rows come back from text, SequenceFile and RCFile as they went in, or not at all. */
class RecordFormatsTest {
  private static final String EVERY_TYPE =
      "a:boolean,b:int,c:bigint,d:float,e:double,f:decimal(1,0),g:decimal(9,2),h:decimal(18,18),i:decimal(38,10),"
          + "j:string,k:varchar(3),l:char(4),m:binary,n:date,o:timestamp,p:array<array<string>>,"
          + "q:map<string,array<decimal(5,2)>>,r:struct<s:date,t:struct<u:timestamp,v:char(2)>,w:array<int>>,"
          + "x:tinyint,y:smallint,z:uniontype<int,string,array<date>>";
  private static final String ESCAPED =
      "escape.delim=\\ serialization.escape.crlf=true serialization.null.format=<null>";
  private static final String CODEC =
      "hive.exec.compress.output=true mapred.output.compression.codec=";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "textfile, lazy.LazySimpleSerDe, " + ESCAPED,
    "textfile, lazy.LazySimpleSerDe, 'field.delim=, collection.delim=a skip.header.line.count=2 skip.footer.line.count=1 "
        + ESCAPED
        + "'",
    "textfile, lazy.LazySimpleSerDe, serialization.encoding=GB18030 textinputformat.record.delimiter=<row> "
        + ESCAPED,
    "textfile, lazy.LazySimpleSerDe, serialization.encoding=UTF-16 " + ESCAPED,
    "textfile, MultiDelimitSerDe, field.delim=|~| " + ESCAPED,
    "textfile, JsonSerDe, ''",
    "sequencefile, lazy.LazySimpleSerDe, " + ESCAPED,
    "sequencefile, lazybinary.LazyBinarySerDe, ''",
    "sequencefile, JsonSerDe, " + CODEC + "deflate",
    "rcfile, columnar.ColumnarSerDe, " + ESCAPED,
    "rcfile, columnar.LazyBinaryColumnarSerDe, hive.io.rcfile.record.interval=100",
  })
  void everyTypeSurvives(String format, String serde, String options) {
    ScratchTable table =
        table(format, serde, EVERY_TYPE + ",zz:timestamp with local time zone", options);
    assertSurvive(table, rows(table, 400));
  }

  @ParameterizedTest
  @ValueSource(strings = {"separatorChar=; escapeChar=\\", "quoteChar=' escapeChar=^"})
  void stringsSurviveAsCsv(String options) {
    ScratchTable table =
        table("sequencefile", "OpenCSVSerde", "a:string,b:string,c:string", options);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (List<@Nullable Object> row : rows(table, 500)) {
      // The SerDe writes NULL as an empty cell.
      rows.add(
          row.stream()
              .<@Nullable Object>map(value -> value == null ? Bytes.EMPTY : value)
              .toList());
    }
    assertSurvive(table, rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"deflate", "gzip", "bzip2", "snappy", "lz4", "zstandard", "lzo", "lzop"})
  void everyCodecServesEveryContainerAndNoticesACut(String codec) throws IOException {
    for (String variant :
        List.of("textfile", "rcfile", "sequencefile RECORD", "sequencefile BLOCK")) {
      String[] words = variant.split(" ");
      String unit = words.length > 1 ? " mapred.output.compression.type=" + words[1] : "";
      String serde = words[0].equals("rcfile") ? "columnar.ColumnarSerDe" : "lazy.LazySimpleSerDe";
      ScratchTable table =
          table(words[0], serde, "a:bigint,b:string", CODEC + codec + unit + " " + ESCAPED);
      assertSurvive(table, rows(table, variant.endsWith("RECORD") ? 10 : 6000));

      Path file = Path.of(onlyFile(table).location().path());
      byte[] whole = Files.readAllBytes(file);
      for (int length : new int[] {3, whole.length - 9, whole.length - 1}) {
        Files.write(file, Arrays.copyOf(whole, length));
        assertThatThrownBy(table::read)
            .as("%s cut to %s", variant, length)
            .isInstanceOf(SkepException.class)
            .hasMessageContaining(file.toString());
      }
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"deflate", "gzip", "bzip2", "snappy", "lz4", "zstandard", "lzo", "lzop"})
  void compressedFilesMayBeJoined(String codec) throws IOException {
    ScratchTable table = table("textfile", "lazy.LazySimpleSerDe", "a:int", CODEC + codec);
    table.write(List.of(List.of(1), List.of(2)));
    Path file = Path.of(onlyFile(table).location().path());
    Files.write(file, Files.readAllBytes(file), StandardOpenOption.APPEND);

    assertThat(table.read()).containsExactly(List.of(1), List.of(2), List.of(1), List.of(2));
  }

  @ParameterizedTest
  @CsvSource({
    "textfile, lazy.LazySimpleSerDe, skip.header.line.count=1",
    "sequencefile, lazybinary.LazyBinarySerDe, ''",
    "sequencefile, lazy.LazySimpleSerDe, mapred.output.compression.type=BLOCK " + CODEC + "snappy",
    "rcfile, columnar.LazyBinaryColumnarSerDe, hive.io.rcfile.record.interval=3000",
  })
  void splitsGiveEachRowOnce(String format, String serde, String options) throws IOException {
    ScratchTable table = table(format, serde, "a:string,b:int", options);
    List<Integer> numbers = IntStream.range(0, 50_000).boxed().toList();
    table.write(
        numbers.stream()
            .map(number -> List.<@Nullable Object>of(Bytes.of("padding ".repeat(5)), number))
            .toList());
    FileFormat files = FileFormats.bind(Layout.of(table.table()), table.context());
    HeapVector vector = new HeapVector(table.types().getLast(), Batch.CAPACITY);
    List<@Nullable Object> read = new ArrayList<>();
    int splitsWithRows = 0;

    for (FileSplit split : files.split(onlyFile(table), 20_000)) {
      int before = read.size();
      try (BatchReader reader = files.open(split, new ReadRequest(List.of(1), List.of(), false))) {
        for (int count = reader.read(List.of(vector));
            count > 0;
            count = reader.read(List.of(vector))) {
          IntStream.range(0, count).forEach(row -> read.add(vector.get(row)));
        }
      }
      splitsWithRows += read.size() > before ? 1 : 0;
    }

    assertThat(splitsWithRows).isGreaterThan(1);
    assertThat(read.equals(numbers)).isTrue();
  }

  private ScratchTable table(String format, String serde, String columns, String options) {
    Map<String, String> properties =
        new HashMap<>(
            Splitter.on(' ').omitEmptyStrings().withKeyValueSeparator('=').split(options));
    return ScratchTable.create(folder, format, columns, properties)
        .with(
            table ->
                table.withStorage(
                    table
                        .storage()
                        .withFormat(
                            table
                                .storage()
                                .format()
                                .withSerde("org.apache.hadoop.hive.serde2." + serde))));
  }

  private FileStatus onlyFile(ScratchTable table) throws IOException {
    return table.context().files().dataFiles(Location.of(folder)).getFirst();
  }

  private static void assertSurvive(ScratchTable table, List<List<@Nullable Object>> rows) {
    table.write(rows);
    List<List<@Nullable Object>> read = table.read();
    assertThat(read).hasSameSizeAs(rows);
    for (int row = 0; row < rows.size(); row++) {
      assertThat(read.get(row)).as("row %s", row).isEqualTo(rows.get(row));
    }
  }

  private static List<List<@Nullable Object>> rows(ScratchTable table, int count) {
    return new StorableValues(table.table().properties().hashCode(), 1)
        .rows(table.types(), count).stream().map(row -> writable(table.types(), row)).toList();
  }

  private static List<@Nullable Object> writable(List<Type> types, List<?> values) {
    return IntStream.range(0, values.size())
        .<@Nullable Object>mapToObj(index -> writable(types.get(index), values.get(index)))
        .toList();
  }

  /**
   * Avoids what some of these formats cannot hold, in Hive either: text that is not UTF-8, an empty
   * VARCHAR or BINARY, and an array of one element, which may be spelt like an empty or NULL array.
   */
  private static @Nullable Object writable(Type type, @Nullable Object value) {
    List<Type> inner = type.children();
    return switch (value) {
      case Bytes bytes when bytes.isEmpty() && type.kind() != Kind.STRING -> null;
      case Bytes bytes when type.isText() -> Bytes.of(bytes.toString());
      case List<?> list ->
          list.size() == 1
              ? List.of()
              : writable(Collections.nCopies(list.size(), inner.getFirst()), list);
      case MapValue map -> writable(map, inner);
      case StructValue struct -> new StructValue(writable(inner, struct.fields()));
      case UnionValue union ->
          new UnionValue(union.tag(), writable(inner.get(union.tag()), union.value()));
      case null, default -> value;
    };
  }

  private static MapValue writable(MapValue map, List<Type> types) {
    List<@Nullable Object> keys =
        writable(Collections.nCopies(map.size(), types.getFirst()), map.keys()).stream()
            .distinct()
            .toList();
    return new MapValue(
        keys,
        writable(
            Collections.nCopies(keys.size(), types.getLast()),
            map.values().subList(0, keys.size())));
  }
}
