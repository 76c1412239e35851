package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.INTEGRAL;
import static dev.skep.functions.declare.TypeGroup.NUMERIC;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Scalar;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.HexFormat;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions that lay values out as text. */
final class FormattingFunctions {
  private static final int MOST_PLACES = 340;

  private FormattingFunctions() {}

  @Scalar(
      name = "format_number",
      doc =
          "format_number(x, places or pattern): the number with commas between thousands, rounded half to even to so many places, or laid out by a pattern of Java's DecimalFormat.")
  @Example(sql = "format_number(1234567.891, 2)", result = "1,234,567.89")
  @Example(sql = "format_number(0.256, '0.0%')", result = "25.6%")
  static BoundScalar formatNumber(Call call) {
    call.requireCount(2).require(0, NUMERIC);
    if (call.type(1) == STRING) {
      return call.takingAsGiven()
          .returning(STRING)
          .perThread(
              Prepared.from(
                  call,
                  1,
                  pattern -> numberFormat(pattern.toString()),
                  (format, arguments) -> format.format(arguments.get(0))));
    }
    call.require(1, INTEGRAL);
    return call.taking(call.type(0), INT)
        .returning(STRING)
        .perThread(
            () -> {
              DecimalFormat format = numberFormat("#,##0");
              return (arguments, row, result) -> {
                long places = arguments.column(1).getLong(row);
                if (places < 0) {
                  throw FUNCTION_FAILED.of("format_number cannot round to " + places + " places");
                }
                format.setMinimumFractionDigits((int) Math.min(places, MOST_PLACES));
                format.setMaximumFractionDigits((int) Math.min(places, MOST_PLACES));
                result.setBytes(row, Bytes.of(format.format(arguments.column(0).get(row))));
              };
            });
  }

  private static DecimalFormat numberFormat(String pattern) {
    try {
      return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US));
    } catch (IllegalArgumentException e) {
      throw FUNCTION_FAILED.of("format_number has a bad pattern: " + e.getMessage()).causedBy(e);
    }
  }

  @Scalar(
      name = "printf",
      doc =
          "printf(format, a, ...): the values laid out by a format of Java's Formatter. A decimal counts as a double.")
  @Example(sql = "printf('%s: %05.1f', 'load', 2.25)", result = "load: 002.3")
  static BoundScalar printf(Call call) {
    call.requireCount(1, Call.MANY).require(0, TEXT).requireAll(PRIMITIVE);
    List<Type> types =
        call.types().stream()
            .<Type>map(
                type ->
                    type.kind() == Kind.DECIMAL
                        ? DOUBLE
                        : type.isDateTime() || type.isInterval() ? STRING : type)
            .toList();
    return call.taking(types)
        .returning(STRING)
        .calledOnNull()
        .boxed(
            arguments -> {
              if (!(arguments.find(0) instanceof Bytes format)) {
                return null;
              }
              @Nullable Object[] values = new Object[types.size() - 1];
              for (int index = 1; index < types.size(); index++) {
                Object value = arguments.find(index);
                values[index - 1] =
                    value instanceof Bytes bytes ? printable(bytes, types.get(index)) : value;
              }
              try {
                return Bytes.of(
                    String.format(Locale.US, printable(format, types.getFirst()), values));
              } catch (IllegalFormatException e) {
                throw FUNCTION_FAILED
                    .of(
                        "The format '"
                            + format
                            + "' of printf does not fit its arguments: "
                            + e.getMessage())
                    .causedBy(e);
              }
            });
  }

  private static String printable(Bytes value, Type type) {
    return type == BINARY
        ? HexFormat.ofDelimiter(" ").formatHex(value.toByteArray())
        : StringBytes.padded(value, type).toString();
  }

  @Scalar(
      name = "quote",
      doc = "quote(s): the string in single quotes, with a backslash before each quote inside it.")
  @Example(sql = "quote(\"it's\")", result = "'it\\'s'")
  static String quote(@From(PRIMITIVE) String text) {
    return "'" + text.replace("'", "\\'") + "'";
  }
}
