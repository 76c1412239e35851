package dev.skep.planner.analyzer;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.planner.SemanticErrors.CONSTRAINT_VIOLATED;
import static java.util.Objects.requireNonNull;

import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.Source;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Code;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.Parser;
import java.util.List;
import java.util.Optional;

/** Makes an INSERT fail on a row that breaks an enabled NOT NULL or CHECK constraint. */
final class Constraints {
  private final Table table;
  private final List<NamedColumn> row;

  Constraints(Table table, List<NamedColumn> row) {
    this.table = table;
    this.row = row;
  }

  Plan enforce(Plan rows, ExpressionAnalyzer overRow) {
    List<Term> checks =
        table.constraints().stream()
            .filter(Constraint::enabled)
            .flatMap(
                constraint ->
                    condition(constraint, overRow)
                        .map(condition -> failingUnless(condition, constraint))
                        .stream())
            .toList();
    return checks.isEmpty() ? rows : new Filter(rows, Terms.and(checks));
  }

  private Optional<Term> condition(Constraint constraint, ExpressionAnalyzer overRow) {
    return switch (constraint.kind()) {
      case NOT_NULL ->
          Optional.of(
              Terms.and(
                  row.stream()
                      .filter(name -> constraint.columns().contains(name.name()))
                      .map(name -> new Term.Not(new Term.IsNull(name.column())))
                      .toList()));
      case CHECK ->
          Optional.of(
              overRow.condition(
                  Parser.parseExpression(Source.of(requireNonNull(constraint.expression())))));
      case PRIMARY_KEY, FOREIGN_KEY, UNIQUE, DEFAULT -> Optional.empty();
    };
  }

  /** TRUE, or a failure where the condition is FALSE. Unknown passes, as in SQL. */
  private Term failingUnless(Term condition, Constraint constraint) {
    String rule =
        constraint.kind() == Constraint.Kind.CHECK
            ? "CHECK (" + constraint.expression() + ")"
            : String.join(", ", constraint.columns()) + " NOT NULL";
    TableName name = table.name();
    Code<Kernel> kernels =
        () ->
            (arguments, result) -> {
              for (int index = 0; index < arguments.rows(); index++) {
                if (!arguments.column(0).isNull(index) && arguments.column(0).getLong(index) == 0) {
                  throw CONSTRAINT_VIOLATED.of(rule, name);
                }
                result.setLong(index, 1);
              }
            };
    Signature signature =
        new Signature(
            "enforce",
            List.of(BOOLEAN),
            List.of(Argument.constant(PrimitiveType.STRING, Bytes.of(rule))));
    // Not deterministic, so that no engine tries it on rows that a join or filter would drop.
    return new Term.Call(
        new BoundScalar(signature, BOOLEAN, false, false, kernels), List.of(condition));
  }
}
