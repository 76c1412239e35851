package dev.skep.format.records.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.storage.format.Layout;
import java.nio.charset.Charset;
import java.util.List;

/** Reads the properties that several SerDes and containers share. */
public final class SerDeProperties {
  public static final String ENCODING = "serialization.encoding";

  private static final ErrorCode INVALID_SERDE_PROPERTY =
      ErrorCode.semantic("INVALID_SERDE_PROPERTY", "Invalid property '%s': %s");
  private static final ErrorCode UNSUPPORTED_COLUMN_TYPE =
      ErrorCode.semantic("UNSUPPORTED_COLUMN_TYPE", "%s cannot hold column %s of type %s");

  private SerDeProperties() {}

  public static SkepException invalid(String key, String reason) {
    return INVALID_SERDE_PROPERTY.of(key, reason);
  }

  public static SkepException unsupported(String serde, Field column) {
    return UNSUPPORTED_COLUMN_TYPE.of(serde, column.name(), column.type());
  }

  public static boolean flag(Layout layout, String key, boolean byDefault) {
    return layout.property(key).map(text -> Boolean.valueOf(text.strip())).orElse(byDefault);
  }

  /** A number of lines, which is 0 unless the property gives a greater one. */
  public static int count(Layout layout, String key) {
    String text = layout.property(key).orElse("0");
    Integer count = Ints.tryParse(text.strip());
    if (count == null) {
      throw invalid(key, "'" + text + "' is not a whole number");
    }
    return Math.max(0, count);
  }

  public static Charset charset(Layout layout) {
    try {
      return layout.property(ENCODING).map(Charset::forName).orElse(UTF_8);
    } catch (IllegalArgumentException e) {
      throw invalid(ENCODING, "there is no encoding called " + e.getMessage()).causedBy(e);
    }
  }

  /** The columns as Hive describes them where it asks the SerDe rather than the metastore. */
  public static List<TableColumn> fromDeserializer(List<Field> columns) {
    return columns.stream()
        .map(column -> new TableColumn(column.name(), column.type(), "from deserializer"))
        .toList();
  }
}
