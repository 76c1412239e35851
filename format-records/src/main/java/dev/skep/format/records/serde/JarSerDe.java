package dev.skep.format.records.serde;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.UserSerDe;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A SerDe from a user's jar. Each decoder and encoder has an instance of its own. */
public record JarSerDe(Layout layout, UserSerDe.Loader loader) implements SerDe {
  private static final ErrorCode SERDE_LACKS_COLUMN =
      ErrorCode.execution("SERDE_LACKS_COLUMN", "The SerDe %s gives no column %s of type %s");

  /** Whether the class can be a user's. Hive's own code never gives an answer of ours. */
  public static boolean canLoad(String className) {
    return !className.startsWith("org.apache.hadoop.") && !className.startsWith("org.apache.hive.");
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return Optional.of(
        loader.open(layout).columns().stream()
            .map(column -> new TableColumn(column.name(), column.type()))
            .toList());
  }

  @Override
  public Decoder decoder(List<Integer> columns) {
    UserSerDe serde = loader.open(layout);
    List<Integer> positions =
        columns.stream().map(column -> position(layout.columns().get(column), serde)).toList();
    return (records, vectors) -> {
      for (int row = 0; row < records.count(); row++) {
        List<@Nullable Object> values;
        try {
          values =
              serde.read(
                  Bytes.wrap(records.bytes(), records.start(row), records.length(row)), positions);
        } catch (SkepException e) {
          throw new MalformedRecordException(row, "cannot be read. " + e.getMessage(), cause(e));
        }
        for (int column = 0; column < values.size(); column++) {
          vectors.get(column).set(row, values.get(column));
        }
      }
    };
  }

  /** A failure of ours among the causes would be shown in place of the one that has the line. */
  private static Exception cause(SkepException failure) {
    return failure.getCause() instanceof Exception cause ? cause : failure;
  }

  private int position(Field column, UserSerDe serde) {
    int position = serde.columns().indexOf(column);
    if (position < 0) {
      throw SERDE_LACKS_COLUMN.of(layout.format().serde(), column.name(), column.type());
    }
    return position;
  }

  @Override
  public Encoder encoder() {
    UserSerDe serde = loader.open(layout);
    return (batch, row, record) -> record.write(serde.write(batch.row(row)));
  }
}
