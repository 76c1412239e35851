package dev.skep.format.orc.stripe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.InStream;
import org.apache.orc.impl.OrcCodecPool;
import org.apache.orc.storage.common.type.HiveDecimal;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DateColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the library's writer is given must come back from our decoders. */
class StripeRowsTest {
  private static final int ROWS = 40_000;

  private final Random random = new Random(1);
  @TempDir private Path folder;

  /** The first packs integers to whole bytes where it can, and the second to any width. */
  enum Packing {
    ALIGNED(OrcFile.EncodingStrategy.SPEED, CompressionKind.ZLIB),
    TIGHT(OrcFile.EncodingStrategy.COMPRESSION, CompressionKind.NONE);

    private final OrcFile.EncodingStrategy strategy;
    private final CompressionKind compression;

    Packing(OrcFile.EncodingStrategy strategy, CompressionKind compression) {
      this.strategy = strategy;
      this.compression = compression;
    }
  }

  @ParameterizedTest
  @EnumSource
  void readsNumbers(Packing packing) throws IOException {
    check(packing, "bigint", number -> number);
    check(packing, "int", number -> (int) number);
    check(packing, "double", number -> number / 7.0);
    check(packing, "decimal(18,4)", number -> BigDecimal.valueOf(number / 1000 * 100, 4));
    check(packing, "date", number -> LocalDate.of(1000 + Math.floorMod(number, 2000), 3, 17));
  }

  @ParameterizedTest
  @EnumSource
  void readsStrings(Packing packing) throws IOException {
    check(packing, "string", number -> text("ab".repeat(Math.floorMod(number, 20))));
    check(packing, "string", _ -> text("é" + random.nextLong()));
    check(packing, "string", _ -> text(random.nextInt(9000) == 0 ? "long".repeat(40_000) : ""));
    check(
        packing,
        "string",
        _ -> text(random.nextInt(9000) == 0 ? "long".repeat(40_000) : "" + random.nextInt()));
    check(packing, "string", _ -> null);
  }

  private static Bytes text(String text) {
    return Bytes.wrap(text.getBytes(UTF_8));
  }

  private void check(Packing packing, String type, LongFunction<@Nullable Object> maker)
      throws IOException {
    List<@Nullable Object> values = new ArrayList<>();
    while (values.size() < ROWS) {
      LongUnaryOperator next = pattern();
      boolean hasNulls = values.size() > ROWS / 2 && random.nextBoolean();
      long number = random.nextLong() >> random.nextInt(Long.SIZE);
      for (int left = 1 + random.nextInt(600); left > 0; left--) {
        number = next.applyAsLong(number);
        values.add(hasNulls && random.nextInt(4) == 0 ? null : maker.apply(number));
      }
    }
    Path file = folder.resolve("column.orc");
    write(file, type, packing, values);
    assertThat(read(file, type)).as(type).isEqualTo(values);
  }

  /** Each pattern leads the writer to another kind of run. */
  private LongUnaryOperator pattern() {
    int shift = 1 + random.nextInt(Long.SIZE - 1);
    long sign = random.nextBoolean() ? 1 : -1;
    return switch (random.nextInt(5)) {
      case 0 -> last -> random.nextInt(6) == 0 ? random.nextLong() >> shift : last;
      case 1 -> _ -> random.nextLong() >> (shift - 1);
      case 2 -> last -> last + sign * shift;
      case 3 -> last -> last + sign * (1 + (random.nextLong() >>> shift >>> 10));
      default ->
          _ ->
              sign * shift * 1000
                  + (random.nextInt(100) == 0 ? random.nextLong() >>> shift : random.nextInt(90));
    };
  }

  private static void write(Path file, String type, Packing packing, List<@Nullable Object> values)
      throws IOException {
    TypeDescription schema = TypeDescription.fromString("struct<value:" + type + ">");
    OrcFile.WriterOptions options =
        OrcFile.writerOptions(new Configuration(false))
            .fileSystem(disk())
            .setSchema(schema)
            .overwrite(true)
            .bufferSize(4096)
            .encodingStrategy(packing.strategy)
            .compress(packing.compression);
    try (Writer writer =
        OrcFile.createWriter(new org.apache.hadoop.fs.Path(file.toUri()), options)) {
      VectorizedRowBatch batch = schema.createRowBatch(values.size());
      for (Object value : values) {
        set(batch.cols[0], batch.size++, value);
      }
      writer.addRowBatch(batch);
    }
  }

  private static void set(ColumnVector column, int row, @Nullable Object value) {
    switch (value) {
      case null -> {
        column.noNulls = false;
        column.isNull[row] = true;
      }
      case Bytes text ->
          ((BytesColumnVector) column).setRef(row, text.array(), text.offset(), text.length());
      case BigDecimal number -> ((DecimalColumnVector) column).set(row, HiveDecimal.create(number));
      case Double number -> ((DoubleColumnVector) column).vector[row] = number;
      case LocalDate day ->
          ((DateColumnVector) column).setUsingProlepticCalendar(true).vector[row] =
              day.toEpochDay();
      default -> ((LongColumnVector) column).vector[row] = ((Number) value).longValue();
    }
  }

  private static List<@Nullable Object> read(Path file, String type) throws IOException {
    List<@Nullable Object> values = new ArrayList<>();
    try (SeekableByteChannel channel = Files.newByteChannel(file);
        Reader reader =
            OrcFile.createReader(
                new org.apache.hadoop.fs.Path(file.toUri()),
                OrcFile.readerOptions(new Configuration(false)).filesystem(disk()))) {
      InStream.StreamOptions compression =
          InStream.options()
              .withCodec(OrcCodecPool.getCodec(reader.getCompressionKind()))
              .withBufferSize(reader.getCompressionSize());
      for (StripeInformation information : reader.getStripes()) {
        StripeRows rows =
            new StripeRows(
                new Stripe(channel, information, compression),
                reader.getSchema().getChildren(),
                reader.writerUsedProlepticGregorian());
        int count;
        do {
          HeapVector vector = new HeapVector(Types.parse(type), Batch.CAPACITY);
          count = rows.read(List.of(vector));
          for (int row = 0; row < count; row++) {
            values.add(vector.get(row));
          }
        } while (count > 0);
      }
    }
    return values;
  }

  private static RawLocalFileSystem disk() throws IOException {
    RawLocalFileSystem disk = new RawLocalFileSystem();
    disk.initialize(disk.getUri(), new Configuration(false));
    return disk;
  }
}
