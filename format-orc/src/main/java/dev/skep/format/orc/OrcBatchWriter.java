package dev.skep.format.orc;

import com.google.common.collect.Lists;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.storage.format.BatchWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.apache.orc.impl.TypeUtils;
import org.apache.orc.storage.common.type.HiveDecimal;
import org.apache.orc.storage.ql.exec.vector.BytesColumnVector;
import org.apache.orc.storage.ql.exec.vector.ColumnVector;
import org.apache.orc.storage.ql.exec.vector.DateColumnVector;
import org.apache.orc.storage.ql.exec.vector.DecimalColumnVector;
import org.apache.orc.storage.ql.exec.vector.DoubleColumnVector;
import org.apache.orc.storage.ql.exec.vector.ListColumnVector;
import org.apache.orc.storage.ql.exec.vector.LongColumnVector;
import org.apache.orc.storage.ql.exec.vector.MapColumnVector;
import org.apache.orc.storage.ql.exec.vector.MultiValuedColumnVector;
import org.apache.orc.storage.ql.exec.vector.StructColumnVector;
import org.apache.orc.storage.ql.exec.vector.TimestampColumnVector;
import org.apache.orc.storage.ql.exec.vector.UnionColumnVector;
import org.apache.orc.storage.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Copies batches into the library's vectors, and hands those to its writer. */
final class OrcBatchWriter implements BatchWriter {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private final Writer writer;
  private final VectorizedRowBatch target;

  OrcBatchWriter(Writer writer) {
    this.writer = writer;
    List<TypeDescription> columns = writer.getSchema().getChildren();
    target = new VectorizedRowBatch(columns.size(), Batch.CAPACITY);
    Arrays.setAll(
        target.cols,
        index ->
            TypeUtils.createColumn(
                columns.get(index), TypeDescription.RowBatchVersion.USE_DECIMAL64, Batch.CAPACITY));
  }

  @Override
  public void write(Batch batch) throws IOException {
    target.reset();
    for (int column = 0; column < target.numCols; column++) {
      copy(batch.column(column), target.cols[column], batch.rows());
    }
    target.size = batch.rows();
    writer.addRowBatch(target);
  }

  private static void copy(Vector source, ColumnVector target, int rows) {
    target.ensureSize(rows, false);
    for (int row = 0; source.mayHaveNulls() && row < rows; row++) {
      target.isNull[row] = source.isNull(row);
      target.noNulls &= !target.isNull[row];
    }
    markProleptic(target);
    boolean[] nulls = target.isNull;
    switch (target) {
      case LongColumnVector longs -> {
        for (int row = 0; row < rows; row++) {
          longs.vector[row] = nulls[row] ? 0 : source.getLong(row);
        }
      }
      case DoubleColumnVector doubles -> {
        for (int row = 0; row < rows; row++) {
          doubles.vector[row] = nulls[row] ? 0 : source.getDouble(row);
        }
      }
      case BytesColumnVector bytes -> {
        for (int row = 0; row < rows; row++) {
          Bytes value = nulls[row] ? Bytes.EMPTY : source.getBytes(row);
          bytes.setRef(row, value.array(), value.offset(), value.length());
        }
      }
      case TimestampColumnVector times -> {
        for (int row = 0; row < rows; row++) {
          times.nanos[row] = nulls[row] ? 0 : source.getNanos(row);
          times.time[row] =
              nulls[row] ? 0 : source.getSeconds(row) * 1000 + times.nanos[row] / NANOS_PER_MILLI;
        }
      }
      case DecimalColumnVector decimals -> {
        for (int row = 0; row < rows; row++) {
          decimals.vector[row].set(
              source.get(row) instanceof BigDecimal value
                  ? HiveDecimal.create(value)
                  : HiveDecimal.ZERO);
        }
      }
      default ->
          copyNested(
              source.type(),
              IntStream.range(0, rows).<@Nullable Object>mapToObj(source::get).toList(),
              target);
    }
  }

  /**
   * The writer changes days to the file's calendar in place, so each batch must say again what it
   * holds.
   */
  private static void markProleptic(ColumnVector target) {
    if (target instanceof DateColumnVector dates) {
      dates.setUsingProlepticCalendar(true);
    } else if (target instanceof TimestampColumnVector times) {
      times.setIsUTC(true);
      times.setUsingProlepticCalendar(true);
    }
  }

  private static void copyNested(Type type, List<@Nullable Object> values, ColumnVector target) {
    List<Type> children = type.children();
    switch (target) {
      case ListColumnVector list ->
          copyAll(children.getFirst(), flatten(values, value -> (List<?>) value, list), list.child);
      case MapColumnVector map -> {
        copyAll(
            children.getFirst(),
            flatten(values, value -> ((MapValue) value).keys(), map),
            map.keys);
        copyAll(
            children.getLast(),
            flatten(values, value -> ((MapValue) value).values(), map),
            map.values);
      }
      case StructColumnVector struct -> {
        for (int index = 0; index < children.size(); index++) {
          int field = index;
          copyAll(
              children.get(field),
              Lists.transform(
                  values, value -> value instanceof StructValue row ? row.get(field) : null),
              struct.fields[field]);
        }
      }
      case UnionColumnVector union -> {
        for (int row = 0; row < values.size(); row++) {
          union.tags[row] = values.get(row) instanceof UnionValue value ? value.tag() : 0;
        }
        for (int index = 0; index < children.size(); index++) {
          int tag = index;
          copyAll(
              children.get(tag),
              Lists.transform(
                  values,
                  value ->
                      value instanceof UnionValue row && row.tag() == tag ? row.value() : null),
              union.fields[tag]);
        }
      }
      default -> throw new IllegalArgumentException("unexpected " + target.getClass());
    }
  }

  /** Joins the elements of all rows, and notes in the parent where each row's are. */
  private static List<@Nullable Object> flatten(
      List<@Nullable Object> values,
      Function<Object, List<?>> elementsOf,
      MultiValuedColumnVector parent) {
    List<@Nullable Object> all = new ArrayList<>();
    for (int row = 0; row < values.size(); row++) {
      Object value = values.get(row);
      parent.offsets[row] = all.size();
      all.addAll(value == null ? List.of() : elementsOf.apply(value));
      parent.lengths[row] = all.size() - parent.offsets[row];
    }
    parent.childCount = all.size();
    return all;
  }

  private static void copyAll(Type type, List<@Nullable Object> values, ColumnVector target) {
    HeapVector vector = new HeapVector(type, values.size());
    for (int row = 0; row < values.size(); row++) {
      vector.set(row, values.get(row));
    }
    copy(vector, target, values.size());
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
