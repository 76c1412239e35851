package dev.skep.format.records.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.skep.catalog.TableColumn;
import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import dev.skep.format.records.serde.MalformedRecordException;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.serde.StructuredSerDe;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** JsonSerDe: each line is an object whose keys name columns. */
public final class JsonSerDe implements StructuredSerDe {
  /** The property by which an empty line is a row of NULLs. */
  public static final String NULL_EMPTY_LINES = "text.null.empty.line";

  private final List<Field> columns;
  private final JsonDialect dialect;
  private final JsonFactory factory;

  /**
   * Hive's and HCatalog's SerDes are the same. OpenX's is more lenient, and has more properties.
   */
  public JsonSerDe(Layout layout, StorageContext context, boolean openX) {
    this.columns = layout.columns();
    this.dialect = JsonDialect.of(layout, context.zone(), openX);
    this.factory = dialect.newFactory();
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return Optional.of(SerDeProperties.fromDeserializer(columns));
  }

  @Override
  public Decoder decoder(List<Integer> wanted) {
    JsonRowReader reader = new JsonRowReader(dialect, factory, columns, wanted, null);
    return (records, vectors) -> {
      for (int row = 0; row < records.count(); row++) {
        @Nullable Object[] values;
        try {
          values = reader.read(records.bytes(), records.start(row), records.length(row));
        } catch (IOException e) {
          if (!dialect.ignoresMalformedLines()) {
            throw new MalformedRecordException(row, reason(e), e);
          }
          values = new Object[columns.size()];
        }
        for (int index = 0; index < wanted.size(); index++) {
          vectors.get(index).set(row, values[wanted.get(index)]);
        }
      }
    };
  }

  @Override
  public Encoder encoder() {
    return new JsonRowWriter(dialect, factory, columns);
  }

  @Override
  public void inspect(Bytes line, List<Integer> wanted, Findings findings) {
    try {
      new JsonRowReader(dialect, factory, columns, wanted, findings)
          .read(line.array(), line.offset(), line.length());
    } catch (IOException e) {
      if (dialect.ignoresMalformedLines()) {
        findings.unmatched(reason(e), "put each row on one line, as one object");
      } else {
        findings.malformed(reason(e), Optional.empty());
      }
    }
  }

  private static String reason(IOException failure) {
    String detail =
        switch (failure) {
          case JsonEOFException _ -> "it ends early, and each line must hold one whole object";
          case JsonProcessingException json -> withoutAdvice(json.getOriginalMessage());
          default -> failure.getMessage();
        };
    return "is not JSON that fits the table: " + detail;
  }

  /** Jackson's advice is to turn on features of its own, which a user of Hive cannot. */
  private static String withoutAdvice(String message) {
    return message.replaceFirst(": (enable `|maybe a \\(non-standard\\)).*", "");
  }
}
