package dev.skep.hbase;

import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.vector.Boxing;
import dev.skep.format.records.delimited.LooseCells;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.util.Bytes;
import org.jspecify.annotations.Nullable;

/** Takes one column's values out of HBase's rows, and puts them in. One thread uses it. */
final class ColumnCodec {
  private static final int MILLIS_PER_SECOND = 1000;
  private static final int NANOS_PER_MILLI = 1_000_000;

  private final Source source;
  private final Type type;
  private final LooseCells text;

  ColumnCodec(Source source, Field column, Layout layout, StorageContext context) {
    this.source = source;
    type = column.type();
    text = new LooseCells(column, layout, context);
  }

  @Nullable Object read(Result row) {
    return switch (source) {
      case Source.Key(boolean binary) -> read(binary, row.getRow(), 0, row.getRow().length);
      case Source.Timestamp _ -> timestamp(row);
      case Source.OneCell(byte[] family, byte[] qualifier, boolean binary) -> {
        Cell cell = row.getColumnLatestCell(family, qualifier);
        yield cell == null
            ? null
            : read(binary, cell.getValueArray(), cell.getValueOffset(), cell.getValueLength());
      }
      case Source.Cells cells -> entries(cells, row);
    };
  }

  byte[] key(Object value) {
    return write(((Source.Key) source).binary(), value);
  }

  /** Adds the cells of a value. The key and the timestamp have none. */
  void addTo(Put put, Object value) {
    switch (source) {
      case Source.Key _, Source.Timestamp _ -> {}
      case Source.OneCell(byte[] family, byte[] qualifier, boolean binary) ->
          put.addColumn(family, qualifier, write(binary, value));
      case Source.Cells cells -> addEntries(cells, (MapValue) value, put);
    }
  }

  private @Nullable Object read(boolean binary, byte[] bytes, int start, int length) {
    return binary
        ? BinaryForm.read(type, bytes, start, start + length)
        : text.read(bytes, start, start + length);
  }

  private byte[] write(boolean binary, Object value) {
    return binary ? BinaryForm.write(value) : text.write(value);
  }

  private Object timestamp(Result row) {
    long millis = Arrays.stream(row.rawCells()).mapToLong(Cell::getTimestamp).max().orElseThrow();
    return type == PrimitiveType.BIGINT
        ? millis
        : Boxing.ofTime(
            type, millis / MILLIS_PER_SECOND, (int) (millis % MILLIS_PER_SECOND) * NANOS_PER_MILLI);
  }

  /** As in Hive, an empty cell makes no entry, and no cells make an empty map. */
  private MapValue entries(Source.Cells cells, Result row) {
    MapType map = (MapType) type;
    int hidden = cells.hidesPrefix() ? cells.prefix().length : 0;
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    for (Cell cell : row.rawCells()) {
      if (cell.getValueLength() == 0 || !CellUtil.matchingFamily(cell, cells.family())) {
        continue;
      }
      byte[] qualifier = CellUtil.cloneQualifier(cell);
      if (Bytes.startsWith(qualifier, cells.prefix())) {
        entries.put(
            readOfEntry(cells.binaryKeys(), map.key(), qualifier, hidden),
            readOfEntry(cells.binaryValues(), map.value(), CellUtil.cloneValue(cell), 0));
      }
    }
    return MapValue.of(entries);
  }

  /** Hive forgets to put a hidden prefix back, so that what it writes there never reads back. */
  private void addEntries(Source.Cells cells, MapValue entries, Put put) {
    MapType map = (MapType) type;
    for (int index = 0; index < entries.size(); index++) {
      Object key = entries.keys().get(index);
      Object value = entries.values().get(index);
      if (key != null && value != null) {
        byte[] name = writeOfEntry(cells.binaryKeys(), map.key(), key);
        put.addColumn(
            cells.family(),
            cells.hidesPrefix() ? Bytes.add(cells.prefix(), name) : name,
            writeOfEntry(cells.binaryValues(), map.value(), value));
      }
    }
  }

  private @Nullable Object readOfEntry(boolean binary, Type part, byte[] bytes, int start) {
    return binary
        ? BinaryForm.read(part, bytes, start, bytes.length)
        : text.readOfEntry(part, bytes, start, bytes.length);
  }

  private byte[] writeOfEntry(boolean binary, Type part, Object value) {
    return binary ? BinaryForm.write(value) : text.writeOfEntry(part, value);
  }
}
