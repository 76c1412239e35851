package dev.skep.syntax.builder;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveParser.ArgumentsContext;
import dev.skep.syntax.grammar.HiveParser.CallContext;
import dev.skep.syntax.grammar.HiveParser.WordArgumentContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;

/** Turns the calls that have keywords between their arguments into plain ones, as Hive does. */
final class SpecialCalls {
  private static final List<String> UNITS =
      List.of("year", "quarter", "month", "week", "day", "hour", "minute", "second");

  private SpecialCalls() {}

  static Expression build(Span span, Identifier function, CallContext tree) {
    ArgumentsContext arguments = tree.arguments();
    List<Expression> values = new ArrayList<>(Expressions.list(arguments.expressions()));
    StringBuilder shape = new StringBuilder(function.name()).append('(').repeat("_", values.size());
    for (WordArgumentContext argument : arguments.wordArgument()) {
      shape.append(' ').append(argument.getStart().getText().toLowerCase(Locale.ROOT)).append(" _");
      values.add(Expressions.build(argument.expression()));
    }
    if (tree.getChildCount() > 1 || arguments.DISTINCT() != null) {
      throw misshapen(arguments, function);
    }
    return switch (shape.append(')').toString()) {
      case "extract(_ from _)" ->
          call(span, function, extraction(values.getFirst()), List.of(values.getLast()));
      case "floor(_ to _)" ->
          call(span, function, "floor_" + unit(values.getLast()), List.of(values.getFirst()));
      case "trim(_ from _)", "trim( from _)" ->
          call(span, function, trimming(arguments), values.reversed());
      case "substring(_ from _)", "substring(_ from _ for _)" ->
          call(span, function, "substring", values);
      default -> throw misshapen(arguments, function);
    };
  }

  private static Expression call(
      Span span, Identifier written, String function, List<Expression> arguments) {
    return new Expression.Call(
        span, new Identifier(written.span(), function, false), List.copyOf(arguments));
  }

  private static String trimming(ArgumentsContext tree) {
    if (tree.LEADING() != null) {
      return "ltrim";
    }
    return tree.TRAILING() != null ? "rtrim" : "trim";
  }

  private static String extraction(Expression field) {
    if (field.span().text().equalsIgnoreCase("dayofweek")) {
      return "dayofweek";
    }
    String unit = unit(field);
    return unit.equals("week") ? "weekofyear" : unit;
  }

  private static String unit(Expression written) {
    String word = written.span().text().toLowerCase(Locale.ROOT);
    String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    if (!UNITS.contains(singular)) {
      throw SyntaxErrors.at(written.span(), "expected one of " + String.join(", ", UNITS))
          .suggest(NearMiss.closest(word, UNITS));
    }
    return singular;
  }

  private static SkepException misshapen(ArgumentsContext tree, Identifier function) {
    Token word = tree.side != null ? tree.side : tree.wordArgument(0).getStart();
    return SyntaxErrors.at(
        Leaves.span(word),
        "cannot recognize '%s' in the arguments of %s; is a ')' missing?"
            .formatted(word.getText(), function));
  }
}
