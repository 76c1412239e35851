package dev.skep.catalog;

import dev.skep.core.type.Type;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A column as a table declares it. Its name is lower case.
 *
 * @param spelledType the type with its struct fields in the letter case that was typed. As in Hive,
 *     only DESCRIBE and SHOW CREATE TABLE use it.
 */
public record TableColumn(String name, Type type, Type spelledType, @Nullable String comment) {
  public TableColumn {
    name = name.toLowerCase(Locale.ROOT);
  }

  public TableColumn(String name, Type type) {
    this(name, type, null);
  }

  public TableColumn(String name, Type type, @Nullable String comment) {
    this(name, type, type, comment);
  }

  public TableColumn withComment(@Nullable String comment) {
    return new TableColumn(name, type, spelledType, comment);
  }
}
