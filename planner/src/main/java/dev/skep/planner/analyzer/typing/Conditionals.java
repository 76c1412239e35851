package dev.skep.planner.analyzer.typing;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.planner.SemanticErrors.TYPE_MISMATCH;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENT_COUNT;

import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * CASE, and the functions that have nodes of their own in the plan because engines reason about
 * them.
 */
public final class Conditionals {
  private final SingleEvaluation once;
  private final Typing typing;
  private final Comparisons comparisons;

  public Conditionals(Typing typing, Comparisons comparisons, SingleEvaluation once) {
    this.once = once;
    this.typing = typing;
    this.comparisons = comparisons;
  }

  /** The call as a node of the plan, if the function is one of these. */
  public Optional<Term> call(String name, List<Term> arguments) {
    Term term =
        switch (name) {
          case "if" ->
              choose(
                  "IF", List.of(exactly(3, name, arguments).getFirst()), arguments.subList(1, 3));
          case "coalesce", "nvl" -> coalesce(name, arguments);
          case "nullif" ->
              once.of(
                  exactly(2, name, arguments).getFirst(),
                  value -> nullIf(value, arguments.getLast()));
          case "isnull" -> isNull(only(name, arguments));
          case "isnotnull" -> not(isNull(only(name, arguments)));
          case "istrue" -> is(Term.TRUE, only(name, arguments));
          case "isfalse" -> is(Term.FALSE, only(name, arguments));
          case "isnottrue" -> not(is(Term.TRUE, only(name, arguments)));
          case "isnotfalse" -> not(is(Term.FALSE, only(name, arguments)));
          case "not", "!" -> not(only(name, arguments));
          default -> null;
        };
    return Optional.ofNullable(term);
  }

  /** The result of the first condition that holds. There is one more result, for when none does. */
  public Term choose(String construct, List<Term> conditions, List<Term> results) {
    List<Term> unified = typing.unify(construct, results);
    List<Term.Case.Branch> branches = new ArrayList<>();
    Term otherwise = unified.getLast();
    for (int index = 0; index < conditions.size(); index++) {
      Term condition = strictlyBoolean(construct, conditions.get(index));
      if (condition.equals(Term.TRUE)) {
        otherwise = unified.get(index);
        break;
      }
      if (!(condition instanceof Term.Literal)) {
        branches.add(new Term.Case.Branch(condition, unified.get(index)));
      }
    }
    return branches.isEmpty() ? otherwise : new Term.Case(branches, otherwise);
  }

  public Term not(Term operand) {
    return Interpreter.fold(new Term.Not(typing.condition(operand)));
  }

  /** Of a value and two bounds. In Hive it is unknown where the lower bound's column is NULL. */
  public Term between(List<Term> operands) {
    return unknownWithout(operands.subList(1, 2), inRange(operands));
  }

  /** In Hive this is unknown where either bound's column is NULL. */
  public Term notBetween(List<Term> operands) {
    return unknownWithout(operands.subList(1, 3), not(inRange(operands)));
  }

  /** SQL's own BETWEEN, which is TRUE for the same rows as Hive's. */
  public Term inRange(List<Term> operands) {
    return comparisons.between(operands.get(0), operands.get(1), operands.get(2));
  }

  private Term unknownWithout(List<Term> bounds, Term test) {
    List<Term> missing =
        bounds.stream()
            .filter(bound -> !(bound instanceof Term.Literal))
            .map(Conditionals::isNull)
            .toList();
    return choose("BETWEEN", List.of(Terms.or(missing)), List.of(Terms.nullOf(BOOLEAN), test));
  }

  private Term coalesce(String name, List<Term> arguments) {
    if (arguments.isEmpty()) {
      throw WRONG_ARGUMENT_COUNT.of(name, "at least one argument");
    }
    List<Term> operands = typing.unify(name.toUpperCase(Locale.ROOT), arguments);
    return operands.size() == 1
        ? operands.getFirst()
        : Interpreter.fold(new Term.Coalesce(operands));
  }

  private Term nullIf(Term value, Term unwanted) {
    Type left = value.type();
    Type right = unwanted.type();
    boolean alike =
        left == VOID
            || right == VOID
            || left.equals(right)
            || (left.isNumeric() && right.isNumeric())
            || (left.isText() && right.isText())
            || (left.isDateTime() && right.isDateTime());
    if (!alike || left instanceof UnionType) {
      throw TYPE_MISMATCH.of("NULLIF cannot compare %s with %s".formatted(left, right));
    }
    return choose(
        "NULLIF",
        List.of(comparisons.compare(ComparisonOperator.EQUAL, value, unwanted)),
        List.of(Terms.nullOf(left), value));
  }

  private Term is(Term truth, Term value) {
    return comparisons.compare(ComparisonOperator.NULL_SAFE_EQUAL, typing.condition(value), truth);
  }

  private Term strictlyBoolean(String construct, Term condition) {
    if (condition.type() != BOOLEAN && condition.type() != VOID) {
      throw TYPE_MISMATCH.of(
          "the condition of %s must be boolean, not %s".formatted(construct, condition.type()));
    }
    return typing.condition(condition);
  }

  private static Term isNull(Term value) {
    return Interpreter.fold(new Term.IsNull(value));
  }

  private static Term only(String name, List<Term> arguments) {
    return exactly(1, name, arguments).getFirst();
  }

  private static List<Term> exactly(int count, String name, List<Term> arguments) {
    if (arguments.size() != count) {
      throw WRONG_ARGUMENT_COUNT.of(name, count + (count == 1 ? " argument" : " arguments"));
    }
    return arguments;
  }
}
