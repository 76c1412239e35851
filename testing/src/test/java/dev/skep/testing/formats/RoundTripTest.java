package dev.skep.testing.formats;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random rows of every type come back from ORC, Parquet and Avro as they went in. */
class RoundTripTest {
  private static final String COMMON =
      "a:boolean,b:int,c:bigint,d:float,e:double,f:decimal(1,0),g:decimal(9,2),h:decimal(18,18),i:decimal(38,10),"
          + "j:string,k:varchar(3),l:char(4),m:binary,n:date,o:timestamp,p:array<array<string>>,"
          + "q:map<string,array<decimal(5,2)>>,r:struct<s:date,t:struct<u:timestamp,v:char(2)>,w:array<struct<x:int>>>";

  private static final Map<String, String> COLUMNS =
      Map.of(
          "orc",
              COMMON
                  + ",x:tinyint,y:smallint,z:uniontype<int,string,array<date>>,zz:timestamp with local time zone",
          "parquet", COMMON + ",x:tinyint,y:smallint,z:map<int,struct<a:boolean>>",
          "avro", COMMON + ",z:uniontype<int,string,array<date>>");

  @TempDir Path folder;

  /** More rows than a batch holds, but where only the codec or a conversion is new. */
  @ParameterizedTest
  @CsvSource({
    "orc, 1, 2300, orc.compress=NONE orc.proleptic.gregorian=true",
    "orc, 1, 2300, orc.compress=ZLIB",
    "orc, 1, 2300, orc.compress=SNAPPY orc.stripe.row.count=1000",
    "orc, 1, 300, orc.compress=LZO",
    "orc, 1, 2300, orc.compress=LZ4 orc.write.format=0.11",
    "orc, 1, 300, orc.compress=zstd orc.bloom.filter.columns=j",
    "parquet, 1, 2300, parquet.compression=UNCOMPRESSED parquet.enable.dictionary=false",
    "parquet, 1, 2300, parquet.compression=SNAPPY parquet.block.size=1000",
    "parquet, 1, 2300, parquet.compression=GZIP parquet.page.size=100 parquet.dictionary.page.size=500",
    "parquet, 1, 300, parquet.compression=lzo hive.parquet.timestamp.write.legacy.conversion.enabled=true",
    "parquet, 1, 300, parquet.compression=LZ4 hive.parquet.date.proleptic.gregorian=true",
    "parquet, 1000, 300, parquet.compression=LZ4_RAW hive.parquet.write.int64.timestamp=true",
    "parquet, 1, 2300, parquet.compression=ZSTD parquet.writer.version=v2 parquet.enable.dictionary=false",
    "avro, 1000000, 2300, hive.avro.proleptic.gregorian=true",
    "avro, 1000000, 300, hive.exec.compress.output=true",
    "avro, 1000000, 300, hive.exec.compress.output=true avro.output.codec=snappy",
    "avro, 1000000, 300, hive.exec.compress.output=true avro.output.codec=bzip2",
    "avro, 1000000, 300, hive.exec.compress.output=true avro.output.codec=xz",
    "avro, 1000000, 300, hive.exec.compress.output=true avro.output.codec=zstandard",
  })
  void everyTypeSurvives(String format, int nanosUnit, int count, String options) {
    ScratchTable table =
        ScratchTable.create(
            folder,
            format,
            COLUMNS.get(format),
            Splitter.on(' ').withKeyValueSeparator('=').split(options));
    List<List<@Nullable Object>> rows =
        new StorableValues(options.hashCode(), nanosUnit).rows(table.types(), count);

    table.write(rows);

    List<List<@Nullable Object>> read = table.read();
    assertThat(read).hasSameSizeAs(rows);
    for (int row = 0; row < rows.size(); row++) {
      assertThat(comparable(read.get(row), format))
          .as("row %s", row)
          .isEqualTo(comparable(rows.get(row), format));
    }
  }

  /** Avro's maps come back in an order of their own. */
  private static List<Object> comparable(List<Object> row, String format) {
    return row.stream()
        .map(
            value ->
                format.equals("avro") && value instanceof MapValue map ? unordered(map) : value)
        .toList();
  }

  private static Object unordered(MapValue map) {
    Map<Object, Object> entries = new HashMap<>();
    IntStream.range(0, map.size())
        .forEach(index -> entries.put(map.keys().get(index), map.values().get(index)));
    return entries;
  }

  @ParameterizedTest
  @ValueSource(strings = {"orc", "parquet", "avro"})
  void aFileCutIntoSplitsGivesEachRowOnce(String format) {
    ScratchTable table =
        ScratchTable.create(
            folder,
            format,
            "a:binary",
            Map.of(
                "orc.stripe.row.count",
                "1000",
                "orc.compress",
                "NONE",
                "parquet.block.size",
                "100000"));
    Random random = new Random(1);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    while (rows.size() < 25_000) {
      byte[] bytes = new byte[200];
      random.nextBytes(bytes);
      rows.add(List.of(Bytes.wrap(bytes)));
    }

    table.write(rows);

    assertThat(
            TableScan.plan(ScanSpec.of(table.table(), List.of(), List.of()), table.context())
                .splits())
        .hasSizeGreaterThan(1);
    assertThat(table.read().equals(rows)).isTrue();
  }
}
