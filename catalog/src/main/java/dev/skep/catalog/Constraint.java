package dev.skep.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint of a table. As in Hive, a column's default value is one too.
 *
 * @param expression the HiveQL text of a {@code DEFAULT} or {@code CHECK}
 * @param references the parent of a {@code FOREIGN KEY}
 */
public record Constraint(
    String name,
    Kind kind,
    List<String> columns,
    @Nullable String expression,
    @Nullable Reference references,
    boolean enabled,
    boolean validated,
    boolean rely) {

  /** The kinds of constraint. */
  public enum Kind {
    PRIMARY_KEY,
    FOREIGN_KEY,
    UNIQUE,
    NOT_NULL,
    DEFAULT,
    CHECK
  }

  /** The columns that a foreign key points to. */
  public record Reference(TableName table, List<String> columns) {
    public Reference {
      columns = List.copyOf(columns);
    }
  }

  public Constraint {
    columns = List.copyOf(columns);
  }

  public boolean pointsTo(TableName parent) {
    return references != null && references.table().equals(parent);
  }

  public Constraint withReferences(Reference references) {
    return new Constraint(name, kind, columns, expression, references, enabled, validated, rely);
  }
}
