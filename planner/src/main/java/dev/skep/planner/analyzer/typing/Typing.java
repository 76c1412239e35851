package dev.skep.planner.analyzer.typing;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.planner.SemanticErrors.TYPE_MISMATCH;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.number.Decimals;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Expression;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Builds calls and casts, with the implicit casts spelled out and constants folded. */
public final class Typing {
  private static final Set<String> SCALING = Set.of("*", "/");

  private final FunctionContext context;

  public Typing(FunctionContext context) {
    this.context = context;
  }

  public static List<Argument> arguments(List<Term> terms) {
    return terms.stream()
        .map(
            term ->
                term instanceof Term.Literal literal
                    ? Argument.constant(literal.type(), literal.value())
                    : Argument.of(term.type()))
        .toList();
  }

  public Term cast(Term value, Type type) {
    if (value.type().equals(type)) {
      return value;
    }
    if (value.type() == VOID && value instanceof Term.Literal) {
      return Terms.nullOf(type);
    }
    return Interpreter.fold(new Term.Call(Casts.bind(value.type(), type, context), List.of(value)));
  }

  public List<Term> cast(List<Term> values, List<Type> types) {
    return IntStream.range(0, values.size())
        .mapToObj(index -> cast(values.get(index), types.get(index)))
        .toList();
  }

  List<Term> castAll(List<Term> values, Type type) {
    return cast(values, Collections.nCopies(values.size(), type));
  }

  /** The term as a condition. Hive takes any number but 0, and any string but a few, as TRUE. */
  public Term condition(Term term) {
    if (term.type().isNested()) {
      throw TYPE_MISMATCH.of("a condition must be boolean, not " + term.type());
    }
    return cast(term, BOOLEAN);
  }

  /** A call that the user wrote. */
  public Term call(Declaration.Scalar function, List<Term> arguments, List<Expression> written) {
    if (!SCALING.contains(function.name()) || written.size() != arguments.size()) {
      return call(function, arguments);
    }
    // Beside a decimal, Hive counts the digits of an integer literal, but not of a computed
    // constant.
    List<Argument> known = new ArrayList<>(arguments(arguments));
    for (int index = 0; index < known.size(); index++) {
      if (known.get(index).type().isIntegral() && !isLiteral(written.get(index))) {
        known.set(index, Argument.of(known.get(index).type()));
      }
    }
    return call(function.bind(known, context), arguments);
  }

  private Term call(Declaration.Scalar function, List<Term> arguments) {
    return call(function.bind(arguments(arguments), context), arguments);
  }

  public Term call(BoundScalar function, List<Term> arguments) {
    return Interpreter.fold(new Term.Call(function, cast(arguments, function.parameterTypes())));
  }

  /** Calls a built-in that the analyzer itself needs, whatever the user has defined. */
  public Term builtIn(String name, Term... arguments) {
    return call(
        (Declaration.Scalar) FunctionRegistry.builtIns().find(name).orElseThrow(),
        List.of(arguments));
  }

  /** The values as one type, as the results of CASE, IF and COALESCE must be. */
  public List<Term> unify(String construct, List<Term> values) {
    boolean decimal =
        !construct.equals("NVL")
            && values.stream()
                .anyMatch(
                    value ->
                        value.type() instanceof DecimalType && !(value instanceof Term.Literal));
    Type common = VOID;
    for (Term value : values) {
      // To Hive the 0 of coalesce(price, 0) has one digit, but that of nvl(price, 0) has ten.
      Type type =
          decimal
                  && value instanceof Term.Literal literal
                  && literal.value() instanceof Integer number
              ? Decimals.typeOf(BigDecimal.valueOf(number))
              : value.type();
      Type before = common;
      common =
          Coercion.common(before, type)
              .orElseThrow(
                  () ->
                      TYPE_MISMATCH.of(
                          "the results of %s must have a common type, but %s and %s have none"
                              .formatted(construct, before, value.type())));
    }
    return castAll(values, common);
  }

  private static boolean isLiteral(Expression expression) {
    return switch (expression) {
      case Expression.Literal _ -> true;
      case Expression.Cast cast -> isLiteral(cast.value());
      case Expression.Call call
          when Set.of("negative", "positive").contains(call.function().name()) ->
          call.arguments().stream().allMatch(Typing::isLiteral);
      default -> false;
    };
  }
}
