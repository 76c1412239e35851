package dev.skep.planner.sql;

import static java.util.stream.Collectors.joining;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the expressions of one select, each so that it needs no further brackets. */
final class TermWriter {
  /** A longer OR is hidden from the engine's optimizer, which would spend minutes on a filter. */
  private static final int LONGEST_OPEN_OR = 100;

  private final SqlWriter plans;
  private final Dialect dialect;
  private final Map<Column, String> columns;
  private final @Nullable TermWriter enclosing;

  TermWriter(
      SqlWriter plans,
      Dialect dialect,
      Map<Column, String> columns,
      @Nullable TermWriter enclosing) {
    this.plans = plans;
    this.dialect = dialect;
    this.columns = columns;
    this.enclosing = enclosing;
  }

  String write(Term term) {
    return switch (term) {
      case Column column -> column(column);
      case Term.Literal literal -> dialect.literal(literal.type(), literal.value());
      case Term.Call call ->
          new CallWriter(dialect).scalar(call.function(), operands(call.arguments()));
      case Term.Case choice -> choice(choice);
      case Term.Coalesce coalesce -> "coalesce" + list(coalesce.operands(), ", ");
      case Term.Let let -> let(let);
      case Term.Member member -> dialect.member(write(member.struct()), member.index());
      case Term.ScalarSubquery subquery -> subquery(subquery.query());
      case Term.Comparison comparison ->
          "("
              + write(comparison.left())
              + symbol(comparison.operator())
              + write(comparison.right())
              + ")";
      case Term.Between between ->
          "("
              + write(between.value())
              + " BETWEEN "
              + write(between.low())
              + " AND "
              + write(between.high())
              + ")";
      case Term.In in -> new CallWriter(dialect).in(operand(in.value()), operands(in.candidates()));
      case Term.IsNull isNull -> "(" + write(isNull.value()) + " IS NULL)";
      case Term.Not not -> "(NOT " + write(not.operand()) + ")";
      case Term.And and -> list(and.operands(), " AND ");
      case Term.Or or -> or(or.operands());
      case Term.Exists exists -> "(EXISTS " + subquery(exists.query()) + ")";
      case Term.AnyRow any ->
          "(" + write(any.value()) + symbol(any.operator()) + "ANY " + subquery(any.query()) + ")";
    };
  }

  List<String> writeAll(List<? extends Term> terms) {
    return terms.stream().map(this::write).toList();
  }

  Operand operand(Term term) {
    return new Operand(term, this);
  }

  List<Operand> operands(List<Term> terms) {
    return terms.stream().map(this::operand).toList();
  }

  String order(List<SortKey> keys) {
    return keys.stream().map(key -> column(key.column()) + direction(key)).collect(joining(", "));
  }

  static String direction(SortKey key) {
    return (key.descending() ? " DESC" : " ASC")
        + (key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST");
  }

  String list(List<? extends Term> terms, String separator) {
    return "(" + String.join(separator, writeAll(terms)) + ")";
  }

  /** Whether the column is this select's own, rather than an enclosing query's. */
  boolean isLocal(Column column) {
    return columns.containsKey(column);
  }

  private String column(Column column) {
    String sql = columns.get(column);
    if (sql != null) {
      return sql;
    }
    if (enclosing == null) {
      throw new IllegalStateException("no input of the plan has " + column);
    }
    return enclosing.column(column);
  }

  private String choice(Term.Case choice) {
    StringBuilder sql = new StringBuilder("CASE");
    for (Term.Case.Branch branch : choice.branches()) {
      sql.append(" WHEN ")
          .append(write(branch.condition()))
          .append(" THEN ")
          .append(write(branch.result()));
    }
    return sql.append(" ELSE ").append(write(choice.otherwise())).append(" END").toString();
  }

  private String or(List<Term> operands) {
    String sql = list(operands, " OR ");
    return operands.size() <= LONGEST_OPEN_OR ? sql : dialect.let("v", sql, "v");
  }

  private String let(Term.Let let) {
    String name = "v" + let.name().id();
    TermWriter inner = new TermWriter(plans, dialect, Map.of(let.name(), name), this);
    return dialect.let(name, write(let.value()), inner.write(let.body()));
  }

  private String subquery(Plan query) {
    return "(" + plans.inside(this).query(query) + ")";
  }

  private static String symbol(ComparisonOperator operator) {
    return operator == ComparisonOperator.NULL_SAFE_EQUAL
        ? " IS NOT DISTINCT FROM "
        : " " + operator.symbol() + " ";
  }
}
