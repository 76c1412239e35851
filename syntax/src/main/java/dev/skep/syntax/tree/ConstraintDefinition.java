package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A constraint, written on a column or on the table.
 *
 * @param columns those that it is on; empty for a CHECK written on the table
 * @param expression the default value or the condition, whose span holds its text
 * @param enable ENABLE or ENFORCED against DISABLE or NOT ENFORCED; null when not written
 * @param validate VALIDATE against NOVALIDATE; null when not written
 * @param rely RELY against NORELY; null when not written
 */
public record ConstraintDefinition(
    Span span,
    @Nullable Identifier name,
    Kind kind,
    List<Identifier> columns,
    @Nullable Expression expression,
    @Nullable Reference references,
    @Nullable Boolean enable,
    @Nullable Boolean validate,
    @Nullable Boolean rely)
    implements Node {
  /** What is promised. */
  public enum Kind {
    PRIMARY_KEY,
    FOREIGN_KEY,
    UNIQUE,
    NOT_NULL,
    DEFAULT,
    CHECK
  }

  /** The parent of a foreign key. */
  public record Reference(TableName table, List<Identifier> columns) {}
}
