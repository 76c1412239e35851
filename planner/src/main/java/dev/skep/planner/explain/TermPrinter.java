package dev.skep.planner.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.skep.core.text.ValuePrinter;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import java.time.ZoneId;
import java.util.List;

/** Writes terms as HiveQL, near enough to recognise. */
final class TermPrinter {
  private static final int MAX_LIST = 20;

  private final ZoneId zone;

  TermPrinter(ZoneId zone) {
    this.zone = zone;
  }

  String print(Term term) {
    return switch (term) {
      case Column column -> column.name();
      case Term.Literal literal -> literal(literal);
      case Term.Call call -> call(call);
      case Term.Case choice ->
          choice.branches().stream()
              .map(
                  branch -> "WHEN " + print(branch.condition()) + " THEN " + print(branch.result()))
              .collect(joining(" ", "CASE ", " ELSE " + print(choice.otherwise()) + " END"));
      case Term.Coalesce coalesce -> "coalesce(" + list(coalesce.operands()) + ")";
      case Term.Let let ->
          "("
              + print(let.body())
              + " WHERE "
              + print(let.name())
              + " = "
              + print(let.value())
              + ")";
      case Term.Member member -> print(member.struct()) + "." + member.field().name();
      case Term.Comparison comparison ->
          print(comparison.left())
              + " "
              + comparison.operator().symbol()
              + " "
              + print(comparison.right());
      case Term.Between between ->
          print(between.value())
              + " BETWEEN "
              + print(between.low())
              + " AND "
              + print(between.high());
      case Term.In in ->
          print(in.value())
              + " IN ("
              + abridged(Lists.transform(in.candidates(), this::print))
              + ")";
      case Term.IsNull test -> print(test.value()) + " IS NULL";
      case Term.Not not -> "NOT (" + print(not.operand()) + ")";
      case Term.And and -> and.operands().stream().map(this::print).collect(joining(" AND "));
      case Term.Or or -> or.operands().stream().map(this::print).collect(joining(" OR ", "(", ")"));
      case Term.ScalarSubquery _ -> "(subquery)";
      case Term.Exists _ -> "EXISTS (subquery)";
      case Term.AnyRow any ->
          print(any.value()) + " " + any.operator().symbol() + " ANY (subquery)";
    };
  }

  String list(List<? extends Term> terms) {
    return terms.stream().map(this::print).collect(joining(", "));
  }

  String order(List<SortKey> keys) {
    return keys.stream()
        .map(
            key ->
                key.column().name()
                    + (key.descending() ? " DESC" : "")
                    + (key.nullsFirst() ? " NULLS FIRST" : " NULLS LAST"))
        .collect(joining(", "));
  }

  static String abridged(List<String> items) {
    return items.size() <= MAX_LIST
        ? String.join(", ", items)
        : String.join(", ", items.subList(0, MAX_LIST))
            + " and "
            + (items.size() - MAX_LIST)
            + " more";
  }

  private String call(Term.Call call) {
    String name = call.function().signature().name();
    List<Term> arguments = call.arguments();
    if (name.equals(Casts.NAME)) {
      return "CAST(" + list(arguments) + " AS " + call.type() + ")";
    }
    if (arguments.size() == 2 && !Character.isLetter(name.charAt(0))) {
      return "("
          + print(arguments.getFirst())
          + " "
          + name
          + " "
          + print(arguments.getLast())
          + ")";
    }
    return name + "(" + list(arguments) + ")";
  }

  private String literal(Term.Literal literal) {
    String text = new ValuePrinter(zone).display(literal.type(), literal.value()).toString();
    return literal.value() != null && (literal.type().isText() || literal.type().isDateTime())
        ? "'" + text.replace("\n", "\\n") + "'"
        : text;
  }
}
