package dev.skep.format.parquet;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.storage.calendar.HybridCalendar;
import dev.skep.storage.calendar.WriterZone;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;

/** Takes the rows of a column apart into the primitive columns of {@link HiveSchema}. */
final class Shredder {
  private static final ErrorCode NULL_MAP_KEY =
      ErrorCode.execution("NULL_MAP_KEY", "Parquet cannot hold a map with a NULL key");
  private static final ErrorCode TIMESTAMP_OUT_OF_RANGE =
      ErrorCode.execution(
          "TIMESTAMP_OUT_OF_RANGE",
          "The timestamp %s does not fit 64 bits of nanoseconds. Set hive.parquet.timestamp.time.unit=micros");

  private final List<Shredder> children = new ArrayList<>();
  private final boolean optional;

  /** The repetition level of the elements, if this is an array or map. */
  private final int depth;

  private final @Nullable ColumnWriter column;
  private final @Nullable LeafWriter leaf;
  private final HeapVector cell;

  /** How dates and timestamps are stored. */
  record Times(WriterZone zone, boolean proleptic, ParquetSettings.@Nullable TimeUnit int64Unit) {}

  @FunctionalInterface
  private interface LeafWriter {
    void write(Vector source, int row, int repetition, int definition);
  }

  /** Takes a writer from the iterator for each primitive field, in the order of the schema. */
  Shredder(Type type, Iterator<ColumnWriter> columns, Times times) {
    this(type, true, 0, columns, times);
  }

  private Shredder(
      Type type, boolean optional, int outerDepth, Iterator<ColumnWriter> columns, Times times) {
    this.optional = optional;
    this.depth = outerDepth + (type.kind() == Kind.STRUCT ? 0 : 1);
    this.cell = new HeapVector(type, 1);
    this.column = type.isNested() ? null : columns.next();
    this.leaf = column == null ? null : leafWriter(type, column, times);
    for (Type child : type.children()) {
      boolean key = type.kind() == Kind.MAP && children.isEmpty();
      children.add(new Shredder(child, !key, depth, columns, times));
    }
  }

  void write(Vector source, int row) {
    if (leaf == null || source.isNull(row)) {
      write(source.get(row), 0, 0);
    } else {
      leaf.write(source, row, 0, 1);
    }
  }

  private void write(@Nullable Object value, int repetition, int outerDefinition) {
    if (value == null) {
      if (!optional) {
        throw NULL_MAP_KEY.of();
      }
      writeAbsent(repetition, outerDefinition);
      return;
    }
    int definition = outerDefinition + (optional ? 1 : 0);
    switch (value) {
      case StructValue struct -> {
        for (int index = 0; index < children.size(); index++) {
          children.get(index).write(struct.get(index), repetition, definition);
        }
      }
      case List<?> list -> writeElements(children.getFirst(), list, repetition, definition);
      case MapValue map -> {
        writeElements(children.getFirst(), map.keys(), repetition, definition);
        writeElements(children.getLast(), map.values(), repetition, definition);
      }
      default -> {
        cell.set(0, value);
        requireNonNull(leaf).write(cell, 0, repetition, definition);
      }
    }
  }

  private void writeElements(Shredder child, List<?> elements, int repetition, int definition) {
    if (elements.isEmpty()) {
      child.writeAbsent(repetition, definition);
    }
    for (int index = 0; index < elements.size(); index++) {
      child.write(elements.get(index), index == 0 ? repetition : depth, definition + 1);
    }
  }

  private void writeAbsent(int repetition, int definition) {
    if (column != null) {
      column.writeNull(repetition, definition);
    }
    for (Shredder child : children) {
      child.writeAbsent(repetition, definition);
    }
  }

  private static LeafWriter leafWriter(Type type, ColumnWriter column, Times times) {
    return switch (type.kind()) {
      case BOOLEAN ->
          (source, row, repetition, definition) ->
              column.write(source.getLong(row) != 0, repetition, definition);
      case TINYINT, SMALLINT, INT ->
          (source, row, repetition, definition) ->
              column.write((int) source.getLong(row), repetition, definition);
      case BIGINT ->
          (source, row, repetition, definition) ->
              column.write(source.getLong(row), repetition, definition);
      case FLOAT ->
          (source, row, repetition, definition) ->
              column.write((float) source.getDouble(row), repetition, definition);
      case DOUBLE ->
          (source, row, repetition, definition) ->
              column.write(source.getDouble(row), repetition, definition);
      case DATE ->
          (source, row, repetition, definition) ->
              column.write(
                  (int)
                      (times.proleptic()
                          ? source.getLong(row)
                          : HybridCalendar.toHybrid(source.getLong(row))),
                  repetition,
                  definition);
      case DECIMAL -> {
        DecimalType decimal = (DecimalType) type;
        int width = HiveSchema.decimalBytes(decimal);
        yield (source, row, repetition, definition) ->
            column.write(
                Binary.fromConstantByteArray(unscaled(source, row, decimal, width)),
                repetition,
                definition);
      }
      case TIMESTAMP -> {
        ParquetSettings.TimeUnit unit = times.int64Unit();
        yield unit == null
            ? (source, row, repetition, definition) ->
                column.write(
                    Binary.fromConstantByteArray(
                        Int96.of(source.getSeconds(row), source.getNanos(row), times.zone())),
                    repetition,
                    definition)
            : (source, row, repetition, definition) ->
                column.write(count(source, row, unit), repetition, definition);
      }
      default ->
          (source, row, repetition, definition) -> {
            Bytes bytes = source.getBytes(row);
            // Marked as reused, so that a dictionary copies the value and does not hold all of its
            // array.
            column.write(
                Binary.fromReusedByteArray(bytes.array(), bytes.offset(), bytes.length()),
                repetition,
                definition);
          };
    };
  }

  private static byte[] unscaled(Vector source, int row, DecimalType type, int width) {
    byte[] bytes =
        type.isShort()
            ? Longs.toByteArray(source.getLong(row))
            : ((BigDecimal) requireNonNull(source.get(row))).unscaledValue().toByteArray();
    byte[] fixed = new byte[width];
    int length = Math.min(width, bytes.length);
    Arrays.fill(fixed, 0, width - length, (byte) (bytes[0] >> 7));
    System.arraycopy(bytes, bytes.length - length, fixed, width - length, length);
    return fixed;
  }

  private static long count(Vector source, int row, ParquetSettings.TimeUnit unit) {
    try {
      // A time before 1970 counts back from the next second, so that the very first one fits too.
      long borrowed = source.getSeconds(row) < 0 ? 1 : 0;
      return Math.addExact(
          Math.multiplyExact(source.getSeconds(row) + borrowed, unit.perSecond()),
          source.getNanos(row) / unit.nanos() - borrowed * unit.perSecond());
    } catch (ArithmeticException e) {
      throw TIMESTAMP_OUT_OF_RANGE.of(String.valueOf(source.get(row))).causedBy(e);
    }
  }
}
