package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A statement that plans a query. */
public sealed interface DataStatement extends Statement {
  /** A query whose rows go to the client. */
  record Fetch(Span span, Query query) implements DataStatement {}

  /**
   * An INSERT with one or more targets.
   *
   * @param with the common tables in front of the statement
   * @param sharedSource the leading FROM when there are several branches, each of which is then a
   *     select from {@link Relation.Shared}. With one branch, its query has the FROM itself.
   */
  record Insert(
      Span span,
      List<Query.CommonTable> with,
      @Nullable Relation sharedSource,
      List<Branch> branches)
      implements DataStatement {
    /** One target and its rows. */
    public record Branch(Destination destination, Query query) {}
  }

  /** {@code CREATE TABLE … AS query}. */
  record CreateTableAs(Span span, Definition.CreateTable table, Query query)
      implements DataStatement {}

  /**
   * {@code EXPLAIN [options] statement}.
   *
   * @param options the words after EXPLAIN in upper case, such as EXTENDED, FORMATTED, DEPENDENCY,
   *     ANALYZE, CBO or VECTORIZATION
   */
  record Explain(Span span, Set<String> options, Statement statement) implements DataStatement {}

  /** {@code PREPARE name FROM statement}, where the statement is a query or an INSERT. */
  record Prepare(Span span, Identifier name, DataStatement statement, int parameterCount)
      implements DataStatement {}

  /** {@code EXECUTE name USING arguments}. */
  record Execute(Span span, Identifier name, List<Expression> arguments) implements DataStatement {}
}
