package dev.skep.format.avro;

import static java.util.Objects.requireNonNullElse;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.storage.calendar.WriterZone;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.jspecify.annotations.Nullable;

/** Makes readers from a file's schema to a table's, by Avro's rules of resolution. */
final class ValueReaders {
  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private static final Schema KEY = Schema.create(Schema.Type.STRING);

  private final Times times;
  private ByteBuffer scratch = ByteBuffer.allocate(0);

  ValueReaders(Times times) {
    this.times = times;
  }

  /** As in Avro, types that do not match fail only when such a value occurs. */
  ValueReader of(Schema written, Schema wanted, String field) throws IOException {
    if (written.isUnion()) {
      ValueReader[] branches = new ValueReader[written.getTypes().size()];
      for (int index = 0; index < branches.length; index++) {
        branches[index] = of(written.getTypes().get(index), wanted, field);
      }
      return (input, target, row) -> branches[input.readIndex()].read(input, target, row);
    }
    if (written.getType() == Schema.Type.NULL) {
      return (_, target, row) -> target.setNull(row);
    }
    List<Schema> alternatives = HiveTypes.alternatives(wanted);
    Schema chosen = choose(written, alternatives).orElse(null);
    if (chosen == null) {
      return (_, _, _) -> {
        throw new IOException(
            "its field "
                + field
                + " holds "
                + written.getName()
                + ", which cannot be read as "
                + HiveTypes.of(wanted));
      };
    }
    ValueReader reader = ofMatching(written, chosen, field);
    if (!HiveTypes.isUnionType(wanted)) {
      return reader;
    }
    int tag = alternatives.indexOf(chosen);
    Boxed value = new Boxed(reader, chosen);
    return (input, target, row) -> target.set(row, new UnionValue(tag, value.read(input)));
  }

  private static Optional<Schema> choose(Schema written, List<Schema> alternatives) {
    return Stream.<Predicate<Schema>>of(
            wanted ->
                wanted.getType() == written.getType() && wanted.getName().equals(written.getName()),
            wanted -> wanted.getType() == written.getType(),
            wanted -> promotes(written.getType(), wanted.getType()))
        .flatMap(matches -> alternatives.stream().filter(matches))
        .findFirst();
  }

  private static boolean promotes(Schema.Type from, Schema.Type to) {
    return switch (from) {
      case INT -> to == Schema.Type.LONG || to == Schema.Type.FLOAT || to == Schema.Type.DOUBLE;
      case LONG -> to == Schema.Type.FLOAT || to == Schema.Type.DOUBLE;
      case FLOAT -> to == Schema.Type.DOUBLE;
      case STRING, FIXED -> to == Schema.Type.BYTES;
      case BYTES, ENUM -> to == Schema.Type.STRING;
      default -> false;
    };
  }

  private ValueReader ofMatching(Schema written, Schema wanted, String field) throws IOException {
    return switch (written.getType()) {
      case BOOLEAN -> (input, target, row) -> target.setLong(row, input.readBoolean() ? 1 : 0);
      case INT, LONG -> integer(written, HiveTypes.of(wanted));
      case FLOAT -> (input, target, row) -> target.setDouble(row, input.readFloat());
      case DOUBLE -> (input, target, row) -> target.setDouble(row, input.readDouble());
      case STRING, BYTES, FIXED -> bytes(written, HiveTypes.of(wanted));
      case ENUM -> {
        List<Bytes> symbols =
            written.getEnumSymbols().stream()
                .map(symbol -> Bytes.of(known(symbol, wanted)))
                .toList();
        yield (input, target, row) -> target.setBytes(row, symbols.get(input.readEnum()));
      }
      case ARRAY ->
          array(
              new Boxed(
                  of(written.getElementType(), wanted.getElementType(), field),
                  wanted.getElementType()));
      case MAP ->
          map(
              new Boxed(
                  of(written.getValueType(), wanted.getValueType(), field), wanted.getValueType()));
      case RECORD ->
          struct(new RecordReader(written, wanted.getFields(), this), HiveTypes.fields(wanted));
      case UNION, NULL -> throw new IllegalArgumentException("unexpected " + written);
    };
  }

  private static String known(String symbol, Schema wanted) {
    return wanted.getType() != Schema.Type.ENUM || wanted.hasEnumSymbol(symbol)
        ? symbol
        : requireNonNullElse(wanted.getEnumDefault(), symbol);
  }

  /** An int is encoded as a long is. */
  private ValueReader integer(Schema written, Type type) {
    return switch (type.kind()) {
      case FLOAT -> (input, target, row) -> target.setDouble(row, (float) input.readLong());
      case DOUBLE -> (input, target, row) -> target.setDouble(row, (double) input.readLong());
      case INT -> (input, target, row) -> target.setLong(row, input.readInt());
      case DATE -> (input, target, row) -> target.setLong(row, times.readDay(input.readInt()));
      case TIMESTAMP -> {
        String logical = HiveTypes.logicalType(written);
        int perSecond =
            logical.endsWith("-micros")
                ? 1_000_000
                : logical.endsWith("-nanos") ? NANOS_PER_SECOND : 1000;
        Times clock = logical.startsWith("local-") ? new Times(WriterZone.UTC, true) : times;
        yield (input, target, row) -> {
          long count = input.readLong();
          target.setTime(
              row,
              clock.readSeconds(Math.floorDiv(count, perSecond)),
              Math.floorMod(count, perSecond) * (NANOS_PER_SECOND / perSecond));
        };
      }
      default -> (input, target, row) -> target.setLong(row, input.readLong());
    };
  }

  private ValueReader bytes(Schema written, Type type) {
    return switch (type) {
      case CharType _, VarcharType _ ->
          (input, target, row) -> target.setBytes(row, Utf8Text.fitted(next(input, written), type));
      case DecimalType decimal -> {
        int scale =
            HiveTypes.logicalType(written).equals("decimal")
                ? HiveTypes.number(written, "scale")
                : decimal.scale();
        yield (input, target, row) -> {
          Bytes bytes = next(input, written);
          target.set(
              row,
              decimal.fit(
                  new BigDecimal(
                      bytes.isEmpty()
                          ? BigInteger.ZERO
                          : new BigInteger(bytes.array(), bytes.offset(), bytes.length()),
                      scale)));
        };
      }
      default ->
          (input, target, row) -> {
            Bytes bytes = next(input, written);
            target.setBytes(row, bytes.array(), bytes.offset(), bytes.length());
          };
    };
  }

  /** A string is encoded as bytes are. The result lasts until the next call. */
  private Bytes next(Decoder input, Schema written) throws IOException {
    if (written.getType() == Schema.Type.FIXED) {
      byte[] fixed = new byte[written.getFixedSize()];
      input.readFixed(fixed);
      return Bytes.wrap(fixed);
    }
    scratch = input.readBytes(scratch);
    return Bytes.wrap(scratch.array(), scratch.arrayOffset(), scratch.limit());
  }

  private static Bytes copy(Bytes bytes) {
    return Bytes.wrap(bytes.toByteArray());
  }

  private static ValueReader array(Boxed element) {
    return (input, target, row) -> {
      List<@Nullable Object> elements = new ArrayList<>();
      for (long count = input.readArrayStart(); count > 0; count = input.arrayNext()) {
        for (long index = 0; index < count; index++) {
          elements.add(element.read(input));
        }
      }
      target.set(row, elements);
    };
  }

  private ValueReader map(Boxed value) {
    return (input, target, row) -> {
      Map<Key, @Nullable Object> entries = new HashMap<>();
      for (long count = input.readMapStart(); count > 0; count = input.mapNext()) {
        for (long index = 0; index < count; index++) {
          entries.put(new Key(copy(next(input, KEY))), value.read(input));
        }
      }
      target.set(
          row,
          new MapValue(
              entries.keySet().stream().<@Nullable Object>map(Key::text).toList(),
              new ArrayList<@Nullable Object>(entries.values())));
    };
  }

  private static ValueReader struct(RecordReader record, List<Field> fields) {
    List<HeapVector> vectors =
        fields.stream().map(field -> new HeapVector(field.type(), 1)).toList();
    Batch cells = new Batch(vectors, 1);
    return (input, target, row) -> {
      record.read(input, vectors, 0);
      target.set(row, new StructValue(cells.row(0)));
    };
  }

  /** Hive gives a map's entries in the order of a {@link HashMap} of strings. */
  private record Key(Bytes text) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && text.equals(key.text);
    }

    @Override
    public int hashCode() {
      return text.toString().hashCode();
    }
  }

  /** Reads a value inside another, in its Java form. */
  private record Boxed(ValueReader reader, HeapVector cell) {
    Boxed(ValueReader reader, Schema wanted) {
      this(reader, new HeapVector(HiveTypes.of(wanted), 1));
    }

    @Nullable Object read(Decoder input) throws IOException {
      reader.read(input, cell, 0);
      return cell.get(0);
    }
  }
}
