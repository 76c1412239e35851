package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Types;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Columns as the metastore's fields. */
public final class Columns {
  private Columns() {}

  /** A type that Skep does not know reads as STRING, so that its table can be listed. */
  static List<TableColumn> columns(@Nullable List<FieldSchema> fields) {
    return Structs.orEmpty(fields).stream()
        .map(
            field -> {
              String spelled = isKnown(field) ? nullToEmpty(field.getType()) : "string";
              return new TableColumn(
                  requireNonNull(field.getName()),
                  Types.parse(spelled.toLowerCase(Locale.ROOT)),
                  Types.parse(spelled),
                  field.getComment());
            })
        .toList();
  }

  public static List<FieldSchema> fields(List<TableColumn> columns) {
    return columns.stream()
        .map(each -> new FieldSchema(each.name(), each.spelledType().toString(), each.comment()))
        .toList();
  }

  /**
   * The fields for some columns. Those that mean the same keep their spelling, as the metastore
   * takes any other for a change of type, and forgets the column's statistics.
   */
  static List<FieldSchema> fields(List<TableColumn> columns, @Nullable List<FieldSchema> before) {
    return before != null && columns(before).equals(columns) ? before : fields(columns);
  }

  /** Describes the first field whose type Skep does not know. */
  public static Optional<String> unknownType(@Nullable List<FieldSchema> fields) {
    return Structs.orEmpty(fields).stream()
        .filter(field -> !isKnown(field))
        .findFirst()
        .map(field -> "the type " + field.getType() + " of the column " + field.getName());
  }

  private static boolean isKnown(FieldSchema field) {
    try {
      Types.parse(nullToEmpty(field.getType()));
      return true;
    } catch (IllegalArgumentException | SkepException _) {
      return false;
    }
  }
}
