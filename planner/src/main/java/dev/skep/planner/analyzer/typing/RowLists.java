package dev.skep.planner.analyzer.typing;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;

import dev.skep.core.value.Values;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Code;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a long {@code (a = 1 AND b = 2) OR (a = 3 AND b = 4) OR …}, which is also what an IN list
 * of rows means, into one look-up. An engine would take minutes to plan thousands of alternatives.
 */
public final class RowLists {
  private static final int SHORTEST = 32;

  private RowLists() {}

  /** The disjunction of the conditions. */
  public static Term anyOf(List<Term> conditions) {
    if (conditions.size() < SHORTEST) {
      return Interpreter.fold(Terms.or(conditions));
    }
    Map<List<Term>, List<Term>> bySubjects = new LinkedHashMap<>();
    for (Term condition : conditions) {
      bySubjects.computeIfAbsent(subjects(condition), _ -> new ArrayList<>()).add(condition);
    }
    List<Term> alternatives = new ArrayList<>();
    bySubjects.forEach(
        (subjects, alike) -> {
          if (subjects.isEmpty() || alike.size() < SHORTEST) {
            alternatives.addAll(alike);
          } else {
            alternatives.add(isAmong(subjects, alike.stream().map(RowLists::constants).toList()));
          }
        });
    return Interpreter.fold(Terms.or(alternatives));
  }

  /** What the condition equates with constants. Nothing, unless that is all that it does. */
  private static List<Term> subjects(Term condition) {
    List<Term> subjects = new ArrayList<>();
    for (Term part : Terms.conjuncts(condition)) {
      if (!(part instanceof Term.Comparison(var operator, Term subject, Term.Literal constant))
          || operator != ComparisonOperator.EQUAL
          || constant.value() == null
          || !Terms.isPure(subject)) {
        return List.of();
      }
      subjects.add(subject);
    }
    return subjects;
  }

  private static List<Term.Literal> constants(Term condition) {
    return Terms.conjuncts(condition).stream()
        .map(part -> (Term.Literal) ((Term.Comparison) part).right())
        .toList();
  }

  private static Term isAmong(List<Term> subjects, List<List<Term.Literal>> rows) {
    // Each member's own list adds nothing to the answer, but can choose partitions and skip files.
    List<Term> tests = new ArrayList<>();
    for (Term subject : subjects) {
      int member = tests.size();
      tests.add(
          new Term.In(
              subject, rows.stream().<Term>map(row -> row.get(member)).distinct().toList()));
    }
    if (subjects.size() > 1) {
      tests.add(new Term.Call(lookUp(subjects, rows), subjects));
    }
    return Terms.and(tests);
  }

  private static Kernel kernel(List<List<Term.Literal>> rows) {
    Set<List<@Nullable Object>> known = new TreeSet<>(Values::compare);
    for (List<Term.Literal> row : rows) {
      List<@Nullable Object> values = new ArrayList<>();
      row.forEach(constant -> values.add(constant.value()));
      known.add(values);
    }
    return (arguments, result) -> {
      for (int row = 0; row < arguments.rows(); row++) {
        result.set(row, contains(known, arguments.row(row)));
      }
    };
  }

  private static BoundScalar lookUp(List<Term> subjects, List<List<Term.Literal>> rows) {
    Code<Kernel> kernels = () -> kernel(rows);
    Signature signature =
        new Signature(
            "in_rows",
            Plans.types(subjects),
            rows.stream()
                .flatMap(List::stream)
                .map(constant -> Argument.constant(constant.type(), constant.value()))
                .toList());
    return new BoundScalar(signature, BOOLEAN, true, false, kernels);
  }

  /** Unknown where the row has NULLs, and its other members are those of a known row. */
  private static @Nullable Boolean contains(
      Set<List<@Nullable Object>> known, List<@Nullable Object> row) {
    if (!row.contains(null)) {
      return known.contains(row);
    }
    for (List<@Nullable Object> candidate : known) {
      if (IntStream.range(0, row.size())
          .allMatch(
              member ->
                  row.get(member) == null
                      || Values.compare(row.get(member), candidate.get(member)) == 0)) {
        return null;
      }
    }
    return false;
  }
}
