package dev.skep.format.records.delimited;

import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One column's values as delimited text, for a store that itself keeps cells apart. One thread uses
 * it.
 */
public final class LooseCells {
  /** A column's own nesting starts at level 1, and a map takes two levels. */
  private static final int ENTRY_LEVEL = 3;

  private final Type type;
  private final ValueParser parser;
  private final CellEncoder encoder;
  private final ByteSink sink = new ByteSink();

  public LooseCells(Field column, Layout layout, StorageContext context) {
    Dialect dialect = Dialect.of(layout, context);
    type = column.type();
    parser = new ValueParser(dialect);
    encoder = new CellEncoder(column, dialect, OutputCheck.of(layout, context.settings()));
  }

  public @Nullable Object read(byte[] bytes, int start, int end) {
    return parser.parse(type, bytes, start, end);
  }

  public byte[] write(Object value) {
    return write(type, value, 1);
  }

  /** Reads a key or a value of the column's map. No text stands for NULL there. */
  public @Nullable Object readOfEntry(Type part, byte[] bytes, int start, int end) {
    return parser.notNull(part, ENTRY_LEVEL, bytes, start, end);
  }

  public byte[] writeOfEntry(Type part, Object value) {
    return write(part, value, ENTRY_LEVEL);
  }

  private byte[] write(Type part, Object value, int level) {
    sink.clear();
    encoder.write(part, value, level, sink);
    return Arrays.copyOf(sink.array(), sink.size());
  }
}
