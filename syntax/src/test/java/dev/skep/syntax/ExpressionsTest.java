package dev.skep.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.Source;
import dev.skep.core.value.Bytes;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.tree.Expression;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionsTest {
  private static Expression parse(String text) {
    return Parser.parseExpression(Source.of(text));
  }

  /** The tree with every operator in front of its operands. */
  private static String shape(Expression expression) {
    String operands =
        expression.children().stream().map(ExpressionsTest::shape).collect(joining(" ", "(", ")"));
    return switch (expression) {
      case Expression.Name _, Expression.Literal _, Expression.Star _ -> expression.span().text();
      case Expression.Call call -> call.function().name() + operands;
      default -> expression.getClass().getSimpleName() + operands;
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "->",
      quoteCharacter = '#',
      textBlock =
          """
          a - b - c * d ^ e                -> -(-(a b) *(c ^(d e)))
          a | b & c || d || e + f          -> |(a &(b concat(c d +(e f))))
          -a[0].b div 2                    -> div(negative(FieldAccess(Subscript(a 0))) 2)
          a or b and c && not d or e       -> Or(a And(b c Not(d)) e)
          a == b is not null               -> isnotnull(=(a b))
          a < b != c                       -> <>(<(a b) c)
          a is distinct from b             -> Not(<=>(a b))
          a is not distinct from b         -> <=>(a b)
          a not between 1 and 2 and b      -> And(Not(Between(a 1 2)) b)
          (a, b) not in ((1, 2))           -> Not(In(struct(a b) struct(1 2)))
          a not like any ('x', 'y')        -> Not(likeany(a 'x' 'y'))
          a regexp b                       -> rlike(a b)
          extract(week from a)             -> weekofyear(a)
          floor(a to day)                  -> floor_day(a)
          trim(leading 'x' from a)         -> ltrim(a 'x')
          substring(a from 1 for 2)        -> substring(a 1 2)
          count(*) + int(a)                -> +(count(*) Cast(a))
          current_date + 1 days            -> +(current_date() Interval(1))
          a > all (select 1)               -> QuantifiedComparison(a)
          db.f(order, user, date, left)    -> db.f(order user date left)
          """)
  void operatorsBindAsInHive(String text, String expected) {
    assertThat(shape(parse(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          00012               | int           | 12
          2147483648          | bigint        | 2147483648
          9223372036854775808 | decimal(19,0) | 9223372036854775808
          127Y                | tinyint       | 127
          1.50                | decimal(2,1)  | 1.5
          0.05                | decimal(2,2)  | 0.05
          100.0               | decimal(3,0)  | 100
          0.00BD              | decimal(1,0)  | 0
          1e3BD               | decimal(4,0)  | 1000
          1e3                 | double        | 1000.0
          1234567890123456789012345678901234567890.5 | double       | 1.2345678901234568E39
          1234567890123456789012345678901234567890BD | decimal(1,0) | null
          _UTF-8 0xE982B5     | string        | 邵
          """)
  void literalsHaveHivesTypes(String text, String type, String value) {
    Expression.Literal literal = (Expression.Literal) parse(text);
    assertThat(literal.type()).hasToString(type);
    assertThat(String.valueOf(literal.value())).isEqualTo(value);
  }

  @Test
  void stringsHaveHivesEscapes() {
    Expression.Literal literal =
        (Expression.Literal) parse("'\\0\\t\\Z\\%\\f\\u0041\\101\\201\\1' 'it''s'");
    assertThat(literal.value()).isEqualTo(Bytes.of("\0\t\032\\%fAA2011its"));
  }

  @Test
  void anyQuotedStringReadsBack() {
    Random random = new Random(1);
    String alphabet = "'\"\\;%_u017\0\1\n\r\té";
    for (int round = 0; round < 500; round++) {
      String value =
          random
              .ints(8, 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(joining());
      assertThat(((Expression.Literal) parse(StringLiterals.quote(value))).value())
          .isEqualTo(Bytes.of(value));
    }
  }
}
