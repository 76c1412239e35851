package dev.skep.syntax.builder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Span;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.token.StringLiterals;
import dev.skep.syntax.tree.Expression;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Optional;
import org.antlr.v4.runtime.Token;

/** Gives literals the types and values that Hive gives them. */
final class Literals {
  private static final ErrorCode INVALID_NUMBER =
      ErrorCode.semantic("INVALID_NUMBER", 10029, "Invalid numerical constant '%s'");

  private Literals() {}

  /** A number, string, boolean or NULL of one token. */
  static Expression.Literal build(Token token) {
    Span span = Leaves.span(token);
    return switch (token.getType()) {
      case HiveLexer.NULL -> new Expression.Literal(span, PrimitiveType.VOID, null);
      case HiveLexer.TRUE -> new Expression.Literal(span, PrimitiveType.BOOLEAN, true);
      case HiveLexer.FALSE -> new Expression.Literal(span, PrimitiveType.BOOLEAN, false);
      case HiveLexer.STRING_LITERAL -> string(span, StringLiterals.unescape(span.text()));
      case HiveLexer.CHARSET_LITERAL -> string(span, decode(span));
      default -> {
        try {
          yield number(span, span.text().replace('e', 'E').replace('d', 'D'));
        } catch (NumberFormatException e) {
          throw INVALID_NUMBER.at(span, span.text()).causedBy(e);
        }
      }
    };
  }

  static Expression.Literal string(Span span, String value) {
    return new Expression.Literal(span, PrimitiveType.STRING, Bytes.of(value));
  }

  /** Hive takes only E and D in either letter case. */
  private static Expression.Literal number(Span span, String text) {
    if (text.endsWith("BD")) {
      return decimal(span, new BigDecimal(text.substring(0, text.length() - 2)))
          .orElseGet(() -> new Expression.Literal(span, new DecimalType(1, 0), null));
    }
    String digits = text.substring(0, text.length() - 1);
    return switch (text.charAt(digits.length())) {
      case 'Y' -> new Expression.Literal(span, PrimitiveType.TINYINT, Byte.valueOf(digits));
      case 'S' -> new Expression.Literal(span, PrimitiveType.SMALLINT, Short.valueOf(digits));
      case 'L' -> new Expression.Literal(span, PrimitiveType.BIGINT, Long.valueOf(digits));
      case 'D' -> floating(span, digits);
      default -> unsuffixed(span, text);
    };
  }

  /** The first of INT, BIGINT, DECIMAL and DOUBLE that holds it; with an exponent, DOUBLE. */
  private static Expression.Literal unsuffixed(Span span, String text) {
    Long whole = Longs.tryParse(text);
    if (whole != null) {
      return whole <= Integer.MAX_VALUE
          ? new Expression.Literal(span, PrimitiveType.INT, whole.intValue())
          : new Expression.Literal(span, PrimitiveType.BIGINT, whole);
    }
    return text.contains("E")
        ? floating(span, text)
        : decimal(span, new BigDecimal(text)).orElseGet(() -> floating(span, text));
  }

  private static Expression.Literal floating(Span span, String text) {
    return new Expression.Literal(span, PrimitiveType.DOUBLE, Double.valueOf(text));
  }

  /** Trailing zeros count for nothing, so 1.50 is a decimal(2,1). Empty where it is too large. */
  private static Optional<Expression.Literal> decimal(Span span, BigDecimal written) {
    long integerDigits = Math.max(0, (long) written.precision() - written.scale());
    int scale = Math.clamp(DecimalType.MAX_PRECISION - integerDigits, 0, DecimalType.MAX_PRECISION);
    return Optional.ofNullable(new DecimalType(DecimalType.MAX_PRECISION, scale).fit(written))
        .map(BigDecimal::stripTrailingZeros)
        .map(value -> value.scale() < 0 ? value.setScale(0) : value)
        .map(
            value ->
                new Expression.Literal(
                    span,
                    new DecimalType(Math.max(value.precision(), value.scale()), value.scale()),
                    value));
  }

  /** {@code _UTF-8 0xE982B5}: bytes, in hexadecimal or in quotes, and their character set. */
  private static String decode(Span span) {
    String text = span.text();
    int nameEnd = CharMatcher.whitespace().or(CharMatcher.anyOf("'\"")).indexIn(text);
    String data = text.substring(nameEnd).strip();
    try {
      byte[] bytes =
          data.startsWith("0")
              ? HexFormat.of().parseHex(data.substring(2))
              : data.substring(1, data.length() - 1).getBytes(UTF_8);
      return new String(bytes, Charset.forName(text.substring(1, nameEnd)));
    } catch (IllegalArgumentException e) {
      throw SyntaxErrors.at(span, "expected a known character set and whole bytes").causedBy(e);
    }
  }
}
