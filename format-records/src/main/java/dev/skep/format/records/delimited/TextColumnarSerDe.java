package dev.skep.format.records.delimited;

import dev.skep.core.type.Field;
import dev.skep.format.records.serde.ColumnarSerDe;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.List;

/** Hive's ColumnarSerDe, whose cells are those of LazySimpleSerDe. */
public final class TextColumnarSerDe implements ColumnarSerDe {
  private final List<Field> columns;
  private final Dialect dialect;
  private final OutputCheck check;

  public TextColumnarSerDe(Layout layout, StorageContext context) {
    this.columns = layout.columns();
    this.dialect = Dialect.of(layout, context);
    this.check = OutputCheck.of(layout, context.settings());
  }

  @Override
  public Decoder decoder(int column) {
    return new CellDecoder(columns.get(column).type(), dialect);
  }

  @Override
  public Encoder encoder(int column) {
    return new CellEncoder(columns.get(column), dialect, check);
  }
}
