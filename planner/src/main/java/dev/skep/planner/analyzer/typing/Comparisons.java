package dev.skep.planner.analyzer.typing;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENTS;
import static dev.skep.planner.plan.ComparisonOperator.EQUAL;
import static dev.skep.planner.plan.ComparisonOperator.GREATER_OR_EQUAL;
import static dev.skep.planner.plan.ComparisonOperator.LESS_OR_EQUAL;
import static dev.skep.planner.plan.ComparisonOperator.NOT_EQUAL;
import static dev.skep.planner.plan.ComparisonOperator.NULL_SAFE_EQUAL;

import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.operator.DecimalOrder;
import dev.skep.planner.StrictCheck;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Settles the type in which two values are compared, for the operators, IN and BETWEEN. */
public final class Comparisons {
  private final Typing typing;
  private final FunctionContext context;

  public Comparisons(Typing typing, FunctionContext context) {
    this.typing = typing;
    this.context = context;
  }

  public static Optional<ComparisonOperator> operator(String symbol) {
    String canonical =
        switch (symbol) {
          case "==" -> "=";
          case "!=" -> "<>";
          default -> symbol;
        };
    return Arrays.stream(ComparisonOperator.values())
        .filter(operator -> operator.symbol().equals(canonical))
        .findFirst();
  }

  /**
   * Refuses, unless the user allows it, a comparison that would lose digits by going through
   * DOUBLE. Hive 4 also refuses {@code id = '12'}, which loses none and is common in older scripts:
   * that takes asking for the check.
   */
  public void checkSafety(Term left, Term right) {
    boolean strict = StrictCheck.TYPE_SAFETY.isChosen(context.settings());
    Type first = (strict ? left : adapt(left, right)).type();
    Type second = (strict ? right : adapt(right, left)).type();
    if (isLossy(first, second) || isLossy(second, first)) {
      StrictCheck.TYPE_SAFETY.refuse(context.settings(), left.type() + " with " + right.type());
    }
  }

  public Term compare(ComparisonOperator operator, Term left, Term right) {
    if (left.type().isNested()
        && !EnumSet.of(EQUAL, NOT_EQUAL, NULL_SAFE_EQUAL).contains(operator)) {
      throw WRONG_ARGUMENTS.of(operator.symbol() + " cannot order values of type " + left.type());
    }
    List<Term> operands = unify(left, right);
    return Interpreter.fold(new Term.Comparison(operator, operands.getFirst(), operands.getLast()));
  }

  public Term between(Term value, Term low, Term high) {
    List<Term> lower = unify(value, low);
    List<Term> upper = unify(value, high);
    if (lower.getFirst().equals(upper.getFirst())) {
      return Interpreter.fold(new Term.Between(lower.getFirst(), lower.getLast(), upper.getLast()));
    }
    return Interpreter.fold(
        Terms.and(
            List.of(compare(GREATER_OR_EQUAL, value, low), compare(LESS_OR_EQUAL, value, high))));
  }

  /** Each candidate is compared as {@code =} would, so the list splits by the types that takes. */
  public Term in(Term value, List<Term> candidates) {
    if (value.type() instanceof StructType) {
      return RowLists.anyOf(
          candidates.stream().map(candidate -> equalMembers(value, candidate)).toList());
    }
    Map<Term, List<Term>> bySubject = new LinkedHashMap<>();
    for (Term candidate : candidates) {
      List<Term> operands = unify(value, candidate);
      // Text that is no number is not in a column of numbers, where = would call it unknown.
      boolean neverEqual =
          value instanceof Column
              && value.type().isNumeric()
              && isNull(operands.getLast())
              && !isNull(candidate);
      if (!neverEqual) {
        bySubject
            .computeIfAbsent(operands.getFirst(), _ -> new ArrayList<>())
            .add(operands.getLast());
      }
    }
    if (bySubject.isEmpty()) {
      return compare(NOT_EQUAL, value, value);
    }
    List<Term> lists = new ArrayList<>();
    bySubject.forEach((subject, list) -> lists.add(Interpreter.fold(new Term.In(subject, list))));
    return Interpreter.fold(Terms.or(lists));
  }

  public Type commonType(Type left, Type right) {
    return Coercion.commonForComparison(left, right)
        .orElseThrow(() -> WRONG_ARGUMENTS.of("cannot compare %s with %s".formatted(left, right)));
  }

  /** Unlike {@code =} on structs, a row in an IN list is unknown where one of its members is. */
  private Term equalMembers(Term value, Term candidate) {
    if (candidate.type() == VOID) {
      return Terms.nullOf(BOOLEAN);
    }
    int size = value.type().children().size();
    if (!(candidate.type() instanceof StructType row) || row.fields().size() != size) {
      throw WRONG_ARGUMENTS.of(
          "cannot compare %s with %s".formatted(value.type(), candidate.type()));
    }
    return Interpreter.fold(
        Terms.and(
            IntStream.range(0, size)
                .mapToObj(
                    index -> compare(EQUAL, Members.of(value, index), Members.of(candidate, index)))
                .toList()));
  }

  private List<Term> unify(Term left, Term right) {
    Term first = adapt(left, right);
    Term second = adapt(right, left);
    if (DecimalOrder.isNeeded(first.type(), second.type())) {
      // No decimal type holds both, so their order is compared with zero.
      Term order =
          typing.call(
              DecimalOrder.bind(first.type(), second.type(), context), List.of(first, second));
      return List.of(order, typing.cast(new Term.Literal(PrimitiveType.INT, 0), order.type()));
    }
    Type type =
        first.type().equals(second.type()) ? first.type() : commonType(first.type(), second.type());
    return List.of(convert(first, type), convert(second, type));
  }

  public Term convert(Term operand, Type type) {
    if (!operand.type().isDateTime() || !type.isNumeric()) {
      return typing.cast(operand, type);
    }
    Coercion.checkCast(operand.type(), type, context.settings());
    return typing.call(Casts.bindForComparison(operand.type(), type, context), List.of(operand));
  }

  /**
   * Gives a constant the type of what it is compared with, where Hive does: {@code f = 1.1} holds
   * for a FLOAT. That also leaves the column without a cast, so that files can be skipped by it.
   */
  private Term adapt(Term term, Term other) {
    if (!(term instanceof Term.Literal literal)
        || other instanceof Term.Literal
        || literal.value() == null) {
      return term;
    }
    Type from = literal.type();
    Type to = other.type();
    boolean adapts =
        switch (to.kind()) {
          case FLOAT -> other instanceof Column && (from.isNumeric() || from.isText());
          case CHAR ->
              from.isText()
                  && literal.value().toString().stripTrailing().codePoints().count()
                      <= ((CharType) to).length();
          case TINYINT, SMALLINT, INT, BIGINT, DECIMAL ->
              from != FLOAT && from != DOUBLE && fitsExactly(literal, to);
          case DATE ->
              literal.value() instanceof LocalDateTime time
                  && time.toLocalTime().equals(LocalTime.MIDNIGHT);
          default -> false;
        };
    return adapts ? typing.cast(literal, to) : term;
  }

  private boolean fitsExactly(Term.Literal literal, Type type) {
    if (!literal.type().isNumeric() && !literal.type().isText()) {
      return false;
    }
    try {
      BigDecimal exact = new BigDecimal(String.valueOf(literal.value()));
      return typing.cast(literal, type) instanceof Term.Literal cast
          && cast.value() != null
          && new BigDecimal(cast.value().toString()).compareTo(exact) == 0;
    } catch (NumberFormatException notANumber) {
      return false;
    }
  }

  private static boolean isNull(Term term) {
    return term instanceof Term.Literal literal && literal.value() == null;
  }

  private static boolean isLossy(Type exact, Type other) {
    return exact == BIGINT
        ? other.isText() || other == DOUBLE
        : exact instanceof DecimalType && other.isText();
  }
}
