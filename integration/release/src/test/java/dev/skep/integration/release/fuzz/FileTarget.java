package dev.skep.integration.release.fuzz;

import static com.google.common.base.Verify.verify;

import com.google.common.primitives.Bytes;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.SkepException;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.session.check.DryRun;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table's file. An input's first byte chooses the table's definition, and the rest is the file.
 */
final class FileTarget implements FuzzTarget {
  private static final String PLAIN = "n INT, s STRING, f DOUBLE, m DECIMAL(20,3), d DATE";
  private static final String PLAIN_VALUES = "n, '订单 x', -1.5e10, 12.345, DATE '2024-02-29'";
  private static final String NESTED =
      PLAIN
          + ", t TIMESTAMP, b BOOLEAN, c CHAR(2), y BINARY, w DECIMAL(5,2), a ARRAY<BIGINT>,"
          + " kv MAP<STRING,ARRAY<FLOAT>>, r STRUCT<x:TINYINT,v:VARCHAR(3)>";
  private static final String NESTED_VALUES =
      PLAIN_VALUES
          + ", TIMESTAMP '1969-12-31 23:59:59.123456789', true, 'c', binary('y'), 1.5, array(1L, NULL),"
          + " map('k', array(float(1))), named_struct('x', 1Y, 'v', CAST('v' AS VARCHAR(3)))";
  private static final String SERDE = "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.";

  /** A few bytes can rightly stand for billions of empty rows. */
  private static final int MOST_ROWS = 10_000;

  private final List<Variant> variants;
  private final List<String> codecs;
  private final TestWarehouse warehouse = TestWarehouse.create();
  private final DryRun session = new DryRun(warehouse.session().environment());
  private final StorageContext context;
  private final List<Bound> formats = new ArrayList<>();

  private record Variant(String columns, String values, String clauses) {
    static Variant nested(String clauses) {
      return new Variant(NESTED, NESTED_VALUES, clauses);
    }

    static Variant plain(String clauses) {
      return new Variant(PLAIN, PLAIN_VALUES, clauses);
    }
  }

  private record Bound(FileFormat format, List<HeapVector> vectors) {}

  private FileTarget(List<String> codecs, Variant... variants) {
    this.codecs = codecs;
    this.variants = List.of(variants);
    for (int index = 0; index < variants.length; index++) {
      Variant variant = variants[index];
      warehouse.execute(
          "CREATE TABLE t%d (%s) %s".formatted(index, variant.columns(), variant.clauses()));
    }
    StatementContext statement = session.nextStatement();
    context = statement.storageContext();
    for (int index = 0; index < variants.length; index++) {
      Table table = statement.catalog().table(new TableName("default", "t" + index)).orElseThrow();
      List<HeapVector> vectors =
          FileFormats.columns(table, context).stream()
              .map(column -> new HeapVector(column.type(), Batch.CAPACITY))
              .toList();
      formats.add(new Bound(FileFormats.bind(Layout.of(table), context), vectors));
    }
  }

  static FileTarget textRows() {
    return new FileTarget(
        List.of(),
        Variant.nested(""),
        Variant.nested("ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' ESCAPED BY '\\\\'"),
        Variant.plain("TBLPROPERTIES ('skip.header.line.count' = '1')"),
        Variant.plain(
            "TBLPROPERTIES ('skip.footer.line.count' = '1', 'serialization.encoding' = 'GBK')"),
        Variant.nested(SERDE + "MultiDelimitSerDe' WITH SERDEPROPERTIES ('field.delim' = '|+|')"),
        Variant.plain(SERDE + "OpenCSVSerde'"),
        Variant.nested(SERDE + "JsonSerDe'"),
        Variant.nested("ROW FORMAT SERDE 'org.openx.data.jsonserde.JsonSerDe'"));
  }

  static FileTarget rcFiles() {
    return new FileTarget(
        List.of("deflate", "snappy", "lz4"),
        Variant.nested(SERDE + "columnar.LazyBinaryColumnarSerDe' STORED AS RCFILE"),
        Variant.nested(SERDE + "columnar.ColumnarSerDe' STORED AS RCFILE"));
  }

  static FileTarget sequenceFiles() {
    return new FileTarget(
        List.of("gzip", "bzip2", "snappy", "lz4", "zstandard", "lzo", "lzop"),
        Variant.nested("STORED AS SEQUENCEFILE"),
        Variant.nested(SERDE + "lazybinary.LazyBinarySerDe' STORED AS SEQUENCEFILE"));
  }

  @Override
  public List<byte[]> seeds() throws IOException {
    fillTables("SET hive.exec.compress.output=false");
    for (String codec : codecs) {
      fillTables(
          "SET hive.exec.compress.output=true; SET mapred.output.compression.codec=%s; SET mapred.output.compression.type=%s"
              .formatted(codec, codecs.indexOf(codec) % 2 == 0 ? "BLOCK" : "RECORD"));
    }
    List<byte[]> seeds = new ArrayList<>();
    Path tables = warehouse.session().environment().home().resolve("fs/user/hive/warehouse");
    for (int index = 0; index < variants.size(); index++) {
      try (Stream<Path> files = Files.list(tables.resolve("t" + index))) {
        for (Path file : files.toList()) {
          seeds.add(Bytes.concat(new byte[] {(byte) index}, Files.readAllBytes(file)));
        }
      }
    }
    return seeds;
  }

  private void fillTables(String settings) {
    warehouse.execute(settings);
    for (int index = 0; index < variants.size(); index++) {
      warehouse.execute(
          "INSERT INTO t%d SELECT %s FROM (SELECT explode(array(1, NULL, -300)) AS n) numbers"
              .formatted(index, variants.get(index).values()));
    }
  }

  @Override
  public void read(byte[] input) throws IOException {
    if (input.length < 2) {
      return;
    }
    Bound table = formats.get(Byte.toUnsignedInt(input[0]) % formats.size());
    Location location = Location.parse("skep:/fuzzed");
    context.files().delete(location);
    try (OutputStream out = context.files().create(location)) {
      out.write(input, 1, input.length - 1);
    }
    FileStatus file = context.files().status(location).orElseThrow();

    var whole = rows(table, List.of(FileSplit.whole(file)));
    var pieces = rows(table, table.format().split(file, file.size() / 3 + 1));
    // In a damaged container, what looks like a marker may lie inside a record.
    if (codecs.isEmpty() && whole.isPresent() && pieces.isPresent()) {
      verify(whole.equals(pieces), "Whole: %s, in pieces: %s", whole, pieces);
    }
  }

  /** Nothing if the file is refused. */
  private static Optional<List<List<Object>>> rows(Bound table, List<FileSplit> splits) {
    List<HeapVector> vectors = table.vectors();
    List<List<Object>> rows = new ArrayList<>();
    for (FileSplit split : splits) {
      try (BatchReader reader = table.format().open(split, ReadRequest.all(vectors.size()))) {
        int count;
        while (rows.size() < MOST_ROWS && (count = reader.read(vectors)) > 0) {
          IntStream.range(0, count).mapToObj(new Batch(vectors, count)::row).forEach(rows::add);
        }
      } catch (IOException | SkepException _) {
        return Optional.empty();
      }
    }
    return Optional.of(rows);
  }

  @Override
  public void close() {
    try (warehouse) {
      session.close();
    }
  }
}
