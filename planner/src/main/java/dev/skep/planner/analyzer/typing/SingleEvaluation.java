package dev.skep.planner.analyzer.typing;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Keeps an operand that is written once from being evaluated twice, as that of {@code CASE x WHEN}
 * would be. Copies of {@code rand()} would differ, and nested copies would double at each level.
 */
public final class SingleEvaluation {
  /** Up to this many nodes an operand is copied, so that engines can still reason about it. */
  private static final int LARGEST_COPIED = 40;

  private final ColumnFactory columns;

  /** An expression that is written twice gets the same names, so that it matches its GROUP BY. */
  private final Map<Use, Column> names = new HashMap<>();

  private final Multiset<Term> open = HashMultiset.create();

  /** {@code depth} counts the equal operands that have a name at the same time. */
  private record Use(Term operand, int depth) {}

  public SingleEvaluation(ColumnFactory columns) {
    this.columns = columns;
  }

  /** The term that {@code body} makes of the operand, which it may use any number of times. */
  public Term of(Term operand, UnaryOperator<Term> body) {
    if (Terms.isPure(operand) && nodes(operand).size() <= LARGEST_COPIED) {
      return body.apply(operand);
    }
    Column name =
        names.computeIfAbsent(
            new Use(operand, open.add(operand, 1)), _ -> columns.create("operand", operand.type()));
    Term result = body.apply(name);
    open.remove(operand);
    List<Term> parts = nodes(result);
    // Engines take no subquery in the body, and copy the value of a BETWEEN themselves.
    boolean needsName =
        parts.stream().noneMatch(part -> Terms.subquery(part).isPresent())
            && (parts.stream().filter(name::equals).count() > 1
                || parts.stream()
                    .anyMatch(
                        part ->
                            part instanceof Term.Between between
                                && Terms.columns(between.value()).contains(name)));
    return needsName
        ? new Term.Let(name, operand, result)
        : Terms.substituteColumns(result, Map.of(name, operand));
  }

  /** The same for several operands. */
  public Term ofAll(List<Term> operands, Function<List<Term>, Term> body) {
    return ofRest(operands, new ArrayList<>(), body);
  }

  private Term ofRest(List<Term> operands, List<Term> done, Function<List<Term>, Term> body) {
    if (done.size() == operands.size()) {
      return body.apply(done);
    }
    return of(
        operands.get(done.size()),
        operand -> {
          done.add(operand);
          return ofRest(operands, done, body);
        });
  }

  private static List<Term> nodes(Term term) {
    List<Term> nodes = new ArrayList<>();
    Terms.walk(term, nodes::add);
    return nodes;
  }
}
