package dev.skep.catalog;

import dev.skep.core.type.Type;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A column as a table declares it. Its name is lower case. */
public record TableColumn(String name, Type type, @Nullable String comment) {
  public TableColumn {
    name = name.toLowerCase(Locale.ROOT);
  }

  public TableColumn(String name, Type type) {
    this(name, type, null);
  }

  public TableColumn withName(String name) {
    return new TableColumn(name, type, comment);
  }

  public TableColumn withType(Type type) {
    return new TableColumn(name, type, comment);
  }

  public TableColumn withComment(@Nullable String comment) {
    return new TableColumn(name, type, comment);
  }
}
