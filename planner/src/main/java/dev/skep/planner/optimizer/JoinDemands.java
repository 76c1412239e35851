package dev.skep.planner.optimizer;

import dev.skep.core.type.Type;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Works out what a join demands of each side, from its condition and from what is demanded of it.
 */
final class JoinDemands {
  private final Join join;
  private final Demand above;
  private final Demand condition;
  private final Set<Column> left;
  private final Set<Column> right;

  JoinDemands(Join join, Demand above) {
    this.join = join;
    this.above = above;
    this.condition = Demand.NONE.and(join.condition());
    this.left = new HashSet<>(join.left().output());
    this.right = new HashSet<>(join.right().output());
  }

  Demand ofLeft() {
    return switch (join.kind()) {
      case INNER, SEMI -> withEqualities(above.and(condition));
      case LEFT, ANTI -> above;
      case RIGHT -> ofOptional(left, right);
      case FULL -> above.rejectingNulls(left);
    };
  }

  Demand ofRight() {
    return switch (join.kind()) {
      case INNER, SEMI -> withEqualities(above.and(condition));
      case LEFT, ANTI -> ofOptional(right, left);
      case RIGHT -> above;
      case FULL -> above.rejectingNulls(right);
    };
  }

  /** Whether no equality ties the sides together, so that every pair must be tried. */
  boolean isCartesian() {
    return Plans.concat(above.conjuncts(), condition.conjuncts()).stream()
        .noneMatch(
            term ->
                term instanceof Term.Comparison comparison
                    && isEquality(comparison)
                    && (ties(comparison.left(), comparison.right())
                        || ties(comparison.right(), comparison.left())));
  }

  /** A row of the side that may be missing counts only as the partner of a row that counts. */
  private Demand ofOptional(Set<Column> optional, Set<Column> kept) {
    return withEqualities(condition.and(above.on(kept)).and(above.rejectingNulls(optional)));
  }

  /** From {@code a.day = b.day AND a.day > x} follows {@code b.day > x}. */
  private static Demand withEqualities(Demand demand) {
    Demand result = demand;
    for (Term term : demand.conjuncts()) {
      if (term instanceof Term.Comparison comparison
          && isEquality(comparison)
          && comparison.left() instanceof Column first
          && comparison.right() instanceof Column second
          && isIdentity(first.type())) {
        result =
            result
                .and(result.translated(List.of(first), List.of(second)))
                .and(result.translated(List.of(second), List.of(first)));
      }
    }
    return result;
  }

  /** Whether equal values of the type are alike to every function, which 0.0 and -0.0 are not. */
  static boolean isIdentity(Type type) {
    return !type.isFloatingPoint() && !type.isNested();
  }

  private boolean ties(Term ofLeft, Term ofRight) {
    return !Collections.disjoint(Terms.columns(ofLeft), left)
        && !Collections.disjoint(Terms.columns(ofRight), right);
  }

  private static boolean isEquality(Term.Comparison comparison) {
    return comparison.operator() == ComparisonOperator.EQUAL
        || comparison.operator() == ComparisonOperator.NULL_SAFE_EQUAL;
  }
}
