package dev.skep.engine.duckdb.sql;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.engine.duckdb.vector.NativeTypes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The one place where values, and so users' text, are quoted for DuckDB. */
final class Literals {
  private static final BigInteger NANOS_PER_SECOND = BigInteger.valueOf(1_000_000_000);

  private Literals() {}

  /** A NULL of any type, or a value that is not nested. */
  static String of(Type type, @Nullable Object value) {
    if (value == null) {
      return cast("NULL", type);
    }
    Vector vector = HeapVector.of(type, value);
    return switch (type.kind()) {
      case BOOLEAN -> (Boolean) value ? "TRUE" : "FALSE";
      case INT -> (Integer) value >= 0 ? value.toString() : quoted(value.toString(), type);
      case TINYINT, SMALLINT, BIGINT, INTERVAL_YEAR_MONTH ->
          quoted(Long.toString(vector.getLong(0)), type);
      case FLOAT, DOUBLE -> quoted(value.toString(), type);
      case DECIMAL -> quoted(((BigDecimal) value).toPlainString(), type);
      case STRING, VARCHAR, CHAR, BINARY -> quoted(escape((Bytes) value), type);
      case DATE -> "(DATE '1970-01-01' + " + vector.getLong(0) + ")";
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME ->
          quoted(
              BigInteger.valueOf(vector.getSeconds(0))
                  .multiply(NANOS_PER_SECOND)
                  .add(BigInteger.valueOf(vector.getNanos(0)))
                  .toString(),
              type);
      case VOID, ARRAY, MAP, STRUCT, UNION ->
          throw new IllegalArgumentException("no literal spells a " + type);
    };
  }

  /** Text for DuckDB itself to read, such as the path of a file. */
  static String text(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** The name of a column in a file. */
  static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  static String cast(String operand, Type type) {
    return "CAST(" + operand + " AS " + NativeTypes.name(type) + ")";
  }

  static String castOrNull(String operand, Type type) {
    return "TRY_" + cast(operand, type);
  }

  private static String quoted(String safe, Type type) {
    return cast("'" + safe + "'", type);
  }

  private static String escape(Bytes bytes) {
    StringBuilder escaped = new StringBuilder(bytes.length());
    for (int index = 0; index < bytes.length(); index++) {
      byte next = bytes.byteAt(index);
      if (next >= ' ' && next <= '~' && next != '\'' && next != '"' && next != '\\') {
        escaped.append((char) next);
      } else {
        escaped.append("\\x").append(HexFormat.of().toHexDigits(next));
      }
    }
    return escaped.toString();
  }
}
