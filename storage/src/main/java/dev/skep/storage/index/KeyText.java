package dev.skep.storage.index;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Base64;

/** Values as an index stores and hashes them. Values that SQL takes as equal have the same text. */
final class KeyText {
  private KeyText() {}

  static boolean supports(Type type) {
    return switch (type.kind()) {
      case BOOLEAN, BINARY -> true;
      default -> type.isNumeric() || type.isText() || type.isDateTime();
    };
  }

  static String of(Object value) {
    return switch (value) {
      case Bytes bytes -> Base64.getEncoder().encodeToString(bytes.toByteArray());
      case BigDecimal decimal -> decimal.stripTrailingZeros().toString();
      // Adding zero turns -0.0 into 0.0.
      case Float number -> Float.toString(number + 0.0f);
      case Double number -> Double.toString(number + 0.0);
      default -> value.toString();
    };
  }

  static Object parse(String text, Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> Boolean.valueOf(text);
      case TINYINT -> Byte.valueOf(text);
      case SMALLINT -> Short.valueOf(text);
      case INT -> Integer.valueOf(text);
      case BIGINT -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case DECIMAL -> new BigDecimal(text);
      case DATE -> LocalDate.parse(text);
      case TIMESTAMP -> LocalDateTime.parse(text);
      case TIMESTAMP_LOCAL_TZ -> Instant.parse(text);
      default -> Bytes.wrap(Base64.getDecoder().decode(text));
    };
  }
}
