package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.CasePrimaryContext;
import dev.skep.syntax.grammar.HiveParser.CastPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.IntervalPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.IntervalUnitContext;
import dev.skep.syntax.grammar.HiveParser.NamePrimaryContext;
import dev.skep.syntax.grammar.HiveParser.NumberPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.OperandContext;
import dev.skep.syntax.grammar.HiveParser.PrimaryContext;
import dev.skep.syntax.grammar.HiveParser.QueryPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.RowPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.StringPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.SuffixContext;
import dev.skep.syntax.grammar.HiveParser.SymbolPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.TypedPrimaryContext;
import dev.skep.syntax.grammar.HiveParser.WhenContext;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.token.Tokens;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the expressions that operators work on: primaries, with their signs and suffixes. */
final class Operands {
  private Operands() {}

  static Expression build(OperandContext tree) {
    Expression result = primary(tree.primary());
    if (tree.getChildCount() == 1) {
      return result;
    }
    Span start = Leaves.span(tree.primary());
    for (SuffixContext suffix : tree.suffix()) {
      result = suffix(start.to(Leaves.span(suffix)), Expressions.value(result), suffix);
    }
    for (Token sign : tree.signs.reversed()) {
      String function =
          switch (sign.getType()) {
            case HiveLexer.DASH -> "negative";
            case HiveLexer.PLUS -> "positive";
            default -> "~";
          };
      Span span = Leaves.span(sign).to(Leaves.span(tree));
      result = Expressions.call(span, sign, function, List.of(Expressions.value(result)));
    }
    return result;
  }

  private static Expression suffix(Span span, Expression base, SuffixContext tree) {
    if (tree.expression() != null) {
      return new Expression.Subscript(span, base, Expressions.build(tree.expression()));
    }
    if (tree.identifier() == null) {
      return new Expression.Star(span, qualifier(base));
    }
    Identifier name = Leaves.identifier(tree.identifier());
    if (tree.call() == null) {
      return new Expression.FieldAccess(span, base, name);
    }
    if (!(base instanceof Expression.Name(Identifier database))) {
      throw SyntaxErrors.at(base.span(), "expected a database's name in front of the function's");
    }
    Identifier function =
        new Identifier(database.span().to(name.span()), database + "." + name, false);
    return Calls.build(span, function, tree.call());
  }

  private static List<Identifier> qualifier(Expression base) {
    return switch (base) {
      case Expression.Name(Identifier table) -> List.of(table);
      case Expression.FieldAccess(_, Expression.Name(Identifier database), Identifier table) ->
          List.of(database, table);
      default -> throw SyntaxErrors.at(base.span(), "expected a table's name in front of '.*'");
    };
  }

  private static Expression primary(PrimaryContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case NamePrimaryContext name -> name(span, name);
      case NumberPrimaryContext number ->
          withUnit(span, Literals.build(number.getStart()), number.intervalUnit());
      case StringPrimaryContext string ->
          withUnit(span, strings(string.STRING_LITERAL()), string.intervalUnit());
      case SymbolPrimaryContext symbol -> symbol(span, symbol.getStart());
      case TypedPrimaryContext typed ->
          new Expression.TypedLiteral(
              span,
              DataTypes.conversion(typed.getStart().getText().toLowerCase(Locale.ROOT))
                  .orElseThrow(),
              Leaves.string(typed.text()));
      case IntervalPrimaryContext interval ->
          withUnit(
              span,
              interval.amount() != null
                  ? Literals.build(interval.amount().getStart())
                  : Expressions.build(interval.expression()),
              interval.intervalUnit());
      case CasePrimaryContext choice ->
          new Expression.Case(
              span,
              Expressions.optional(choice.value),
              Leaves.each(choice.when(), Operands::when),
              Expressions.optional(choice.otherwise));
      case CastPrimaryContext cast ->
          new Expression.Cast(
              span,
              Expressions.build(cast.expression()),
              DataTypes.build(cast.type()),
              Leaves.optionalText(cast.text()));
      case QueryPrimaryContext subquery ->
          subquery.EXISTS() != null
              ? new Expression.Exists(span, Queries.build(subquery.query()))
              : new Expression.ScalarSubquery(span, Queries.build(subquery.query()));
      case RowPrimaryContext row when row.expressions().getChildCount() == 1 ->
          Expressions.valueOrStar(row.expressions().expression(0));
      case RowPrimaryContext row ->
          Expressions.call(span, row.getStart(), "struct", Expressions.list(row.expressions()));
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Expression name(Span span, NamePrimaryContext tree) {
    Identifier name = Leaves.identifier(tree.identifier());
    if (tree.call() != null) {
      return Calls.build(span, name, tree.call());
    }
    boolean clock = name.name().equals("current_date") || name.name().equals("current_timestamp");
    return clock && !name.quoted()
        ? new Expression.Call(span, name, List.of())
        : new Expression.Name(name);
  }

  private static Expression symbol(Span span, Token token) {
    return switch (token.getType()) {
      case HiveLexer.STAR -> new Expression.Star(span, List.of());
      case HiveLexer.QUESTION ->
          new Expression.Parameter(span, Tokens.parametersBefore(span.source(), span.start()));
      default -> Literals.build(token);
    };
  }

  private static Expression strings(List<TerminalNode> parts) {
    StringBuilder value = new StringBuilder();
    for (TerminalNode part : parts) {
      value.append(StringLiterals.unescape(part.getText()));
    }
    Span span =
        Leaves.span(parts.getFirst().getSymbol()).to(Leaves.span(parts.getLast().getSymbol()));
    return Literals.string(span, value.toString());
  }

  private static Expression withUnit(
      Span span, Expression value, @Nullable IntervalUnitContext tree) {
    if (tree == null) {
      return value;
    }
    boolean range = tree.TO() != null;
    Expression.Interval.Unit unit =
        switch (tree.getStart().getType()) {
          case HiveLexer.YEAR ->
              range ? Expression.Interval.Unit.YEAR_TO_MONTH : Expression.Interval.Unit.YEAR;
          case HiveLexer.MONTH -> Expression.Interval.Unit.MONTH;
          case HiveLexer.DAY ->
              range ? Expression.Interval.Unit.DAY_TO_SECOND : Expression.Interval.Unit.DAY;
          case HiveLexer.HOUR -> Expression.Interval.Unit.HOUR;
          case HiveLexer.MINUTE -> Expression.Interval.Unit.MINUTE;
          default -> Expression.Interval.Unit.SECOND;
        };
    return new Expression.Interval(span, value, unit);
  }

  private static Expression.Case.When when(WhenContext tree) {
    return new Expression.Case.When(
        Expressions.build(tree.expression(0)), Expressions.build(tree.expression(1)));
  }
}
