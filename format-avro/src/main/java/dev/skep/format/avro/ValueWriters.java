package dev.skep.format.avro;

import static java.util.Objects.requireNonNull;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.Kind;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.avro.Schema;
import org.apache.avro.io.Encoder;
import org.jspecify.annotations.Nullable;

/** Makes writers that encode the values of a schema's Hive type. */
final class ValueWriters {
  private static final ErrorCode UNFIT_AVRO_VALUE =
      ErrorCode.execution("UNFIT_AVRO_VALUE", "The Avro field %s cannot hold %s: its schema is %s");

  private static final int NANOS_PER_MILLI = 1_000_000;

  /** Encodes a row of a vector. One thread uses it at a time. */
  @FunctionalInterface
  interface ValueWriter {
    void write(Vector source, int row, Encoder output) throws IOException;
  }

  private final Times times;

  ValueWriters(Times times) {
    this.times = times;
  }

  ValueWriter of(Schema schema, String field) {
    Integer nullBranch = schema.isUnion() ? schema.getIndexNamed("null") : null;
    ValueWriter present = schema.isUnion() ? union(schema, field) : required(schema, field);
    return (source, row, output) -> {
      boolean absent =
          source.isNull(row)
              || (source.type().kind() == Kind.UNION
                  && source.get(row) instanceof UnionValue union
                  && union.value() == null);
      if (!absent) {
        present.write(source, row, output);
      } else if (nullBranch != null) {
        output.writeIndex(nullBranch);
      } else if (schema.getType() != Schema.Type.NULL) {
        throw UNFIT_AVRO_VALUE.of(field, "NULL", schema);
      }
    };
  }

  private ValueWriter union(Schema schema, String field) {
    List<Schema> alternatives = HiveTypes.alternatives(schema);
    int[] branches = alternatives.stream().mapToInt(schema.getTypes()::indexOf).toArray();
    if (!HiveTypes.isUnionType(schema)) {
      ValueWriter only = required(alternatives.getFirst(), field);
      return (source, row, output) -> {
        output.writeIndex(branches[0]);
        only.write(source, row, output);
      };
    }
    List<Boxed> writers =
        alternatives.stream().map(alternative -> boxed(alternative, field)).toList();
    return (source, row, output) -> {
      UnionValue union = (UnionValue) requireNonNull(source.get(row));
      output.writeIndex(branches[union.tag()]);
      writers.get(union.tag()).write(union.value(), output);
    };
  }

  private ValueWriter required(Schema schema, String field) {
    Kind kind = HiveTypes.of(schema).kind();
    return switch (schema.getType()) {
      case NULL, UNION -> (_, _, _) -> {};
      case BOOLEAN -> (source, row, output) -> output.writeBoolean(source.getLong(row) != 0);
      case INT ->
          (source, row, output) ->
              output.writeInt(
                  (int)
                      (kind == Kind.DATE
                          ? times.storeDay(source.getLong(row))
                          : source.getLong(row)));
      case LONG ->
          (source, row, output) ->
              output.writeLong(
                  kind == Kind.TIMESTAMP
                      ? times.storeSeconds(source.getSeconds(row)) * 1000
                          + source.getNanos(row) / NANOS_PER_MILLI
                      : source.getLong(row));
      case FLOAT -> (source, row, output) -> output.writeFloat((float) source.getDouble(row));
      case DOUBLE -> (source, row, output) -> output.writeDouble(source.getDouble(row));
      case STRING, BYTES ->
          (source, row, output) ->
              writeBytes(
                  kind == Kind.DECIMAL
                      ? Bytes.wrap(
                          ((BigDecimal) requireNonNull(source.get(row)))
                              .unscaledValue()
                              .toByteArray())
                      : source.getBytes(row),
                  output);
      case FIXED ->
          (source, row, output) -> {
            Bytes bytes = source.getBytes(row);
            if (bytes.length() != schema.getFixedSize()) {
              throw UNFIT_AVRO_VALUE.of(field, bytes.length() + " bytes", schema);
            }
            output.writeFixed(bytes.array(), bytes.offset(), bytes.length());
          };
      case ENUM ->
          (source, row, output) -> {
            String symbol = source.getBytes(row).toString();
            if (!schema.hasEnumSymbol(symbol)) {
              throw UNFIT_AVRO_VALUE.of(field, "'" + symbol + "'", schema);
            }
            output.writeEnum(schema.getEnumOrdinal(symbol));
          };
      case ARRAY -> array(boxed(schema.getElementType(), field));
      case MAP -> map(schema, field);
      case RECORD ->
          struct(
              schema.getFields().stream()
                  .map(member -> boxed(member.schema(), member.name()))
                  .toList());
    };
  }

  private static ValueWriter array(Boxed element) {
    return (source, row, output) -> {
      List<?> elements = (List<?>) requireNonNull(source.get(row));
      output.writeArrayStart();
      output.setItemCount(elements.size());
      for (Object value : elements) {
        output.startItem();
        element.write(value, output);
      }
      output.writeArrayEnd();
    };
  }

  private ValueWriter map(Schema schema, String field) {
    Boxed value = boxed(schema.getValueType(), field);
    return (source, row, output) -> {
      MapValue map = (MapValue) requireNonNull(source.get(row));
      output.writeMapStart();
      output.setItemCount(map.size());
      for (int index = 0; index < map.size(); index++) {
        if (!(map.keys().get(index) instanceof Bytes key)) {
          throw UNFIT_AVRO_VALUE.of(field, "a NULL key", schema);
        }
        output.startItem();
        writeBytes(key, output);
        value.write(map.values().get(index), output);
      }
      output.writeMapEnd();
    };
  }

  private static ValueWriter struct(List<Boxed> members) {
    return (source, row, output) -> {
      StructValue struct = (StructValue) requireNonNull(source.get(row));
      for (int index = 0; index < members.size(); index++) {
        members.get(index).write(struct.get(index), output);
      }
    };
  }

  /** A string is encoded as bytes are. */
  private static void writeBytes(Bytes bytes, Encoder output) throws IOException {
    output.writeBytes(bytes.array(), bytes.offset(), bytes.length());
  }

  private Boxed boxed(Schema schema, String field) {
    return new Boxed(of(schema, field), new HeapVector(HiveTypes.of(schema), 1));
  }

  /** Writes a value inside another, from its Java form. */
  private record Boxed(ValueWriter writer, HeapVector cell) {
    void write(@Nullable Object value, Encoder output) throws IOException {
      cell.set(0, value);
      writer.write(cell, 0, output);
    }
  }
}
