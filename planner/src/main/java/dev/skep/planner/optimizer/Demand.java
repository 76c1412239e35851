package dev.skep.planner.optimizer;

import dev.skep.core.error.SkepException;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A condition that a node's rows must meet to bear on the result. Rows that fail it may be left
 * out, but need not be: the filter that it came from stays where it was. So any weaker demand is
 * right too.
 */
record Demand(List<Term> conjuncts) {
  static final Demand NONE = new Demand(List.of());

  /** Keeps the cost of planning in step with the statement, however its conditions multiply. */
  private static final int MAX_CONJUNCTS = 200;

  Demand {
    conjuncts =
        conjuncts.stream()
            .flatMap(term -> Terms.conjuncts(term).stream())
            .distinct()
            .limit(MAX_CONJUNCTS)
            .toList();
  }

  Demand and(Term condition) {
    return new Demand(Plans.concat(conjuncts, List.of(condition)));
  }

  Demand and(Demand other) {
    return new Demand(Plans.concat(conjuncts, other.conjuncts));
  }

  Term condition() {
    return Terms.and(conjuncts);
  }

  /**
   * What follows from it for these columns alone. All of that is {@linkplain Terms#isPure pure}.
   */
  Demand on(Collection<Column> columns) {
    if (conjuncts.isEmpty()) {
      return this;
    }
    Set<Column> known = new HashSet<>(columns);
    return new Demand(conjuncts.stream().map(term -> weaken(term, known)).toList());
  }

  /**
   * The demand in other words: each column of {@code from} is the term at its place in {@code to}.
   */
  Demand translated(List<Column> from, List<? extends Term> to) {
    if (conjuncts.isEmpty()) {
      return this;
    }
    Map<Column, Term> meanings = new HashMap<>();
    for (int index = 0; index < from.size(); index++) {
      if (columnUses(to.get(index)) <= 1) {
        meanings.put(from.get(index), to.get(index));
      }
    }
    return new Demand(
        on(meanings.keySet()).conjuncts.stream()
            .map(term -> Terms.substituteColumns(term, meanings))
            .toList());
  }

  /**
   * The part that no row meets in which these columns are all NULL, as an outer join leaves them.
   */
  Demand rejectingNulls(Collection<Column> columns) {
    return new Demand(
        on(columns).conjuncts.stream().filter(term -> !mayHold(term, _ -> null)).toList());
  }

  /** Whether a pure condition holds for a row, or fails, which is then for the engine to report. */
  static boolean mayHold(Term condition, Function<Column, @Nullable Object> row) {
    try {
      return new Interpreter(row).holds(condition);
    } catch (SkepException failure) {
      return true;
    }
  }

  private static Term weaken(Term term, Set<Column> known) {
    return switch (term) {
      case Term.And and ->
          Terms.and(and.operands().stream().map(operand -> weaken(operand, known)).toList());
      case Term.Or or ->
          Terms.or(or.operands().stream().map(operand -> weaken(operand, known)).toList());
      default -> Terms.isPure(term) && known.containsAll(Terms.columns(term)) ? term : Term.TRUE;
    };
  }

  /**
   * Putting {@code x + x} for a column at each of many levels would double the demand each time.
   */
  private static int columnUses(Term term) {
    return term instanceof Column
        ? 1
        : Terms.children(term).stream().mapToInt(Demand::columnUses).sum();
  }
}
