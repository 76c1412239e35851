package dev.skep.format.records.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.skep.core.text.FloatText;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Boxing;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.ScalarParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * Converts a JSON string, number or boolean to a column's type. Hive makes 0 or FALSE of whatever
 * is no number or boolean, and fails on whatever is no date. One thread uses it.
 */
final class JsonScalars {
  /** OpenX takes a number of this many digits for milliseconds, and a shorter one for seconds. */
  private static final int MILLISECOND_DIGITS = 13;

  private final JsonDialect dialect;
  private final ScalarParser parser;

  JsonScalars(JsonDialect dialect) {
    this.dialect = dialect;
    // Unlike its other SerDes, Hive's for JSON takes a time without a zone to be in UTC.
    this.parser = new ScalarParser(dialect.timestampFormats(), ZoneOffset.UTC, false);
  }

  /** The value of the present token, which is not null. */
  @Nullable Object read(Type type, JsonParser json) throws IOException {
    JsonToken token = json.currentToken();
    if (type.isIntegral() && token == JsonToken.VALUE_NUMBER_INT) {
      return Boxing.ofLong(type, json.getNumberValue().longValue());
    }
    if (type.isFloatingPoint() && token.isNumeric()) {
      return Boxing.ofDouble(type, json.getDoubleValue());
    }
    if (type.kind() == Kind.BOOLEAN && token == JsonToken.VALUE_NUMBER_INT) {
      return json.getDoubleValue() != 0;
    }
    if (type.isNumeric() && type.kind() != Kind.DECIMAL && token.isBoolean()) {
      return convert(type, json.getBooleanValue() ? "1" : "0", json);
    }
    boolean respelt = type.isText() && token == JsonToken.VALUE_NUMBER_FLOAT && !dialect.openX();
    return convert(type, respelt ? FloatText.of(json.getDoubleValue()) : json.getText(), json);
  }

  /** The value of a string or a key. */
  @Nullable Object convert(Type type, String text, JsonParser json) throws IOException {
    if (type.isText() || (type.kind() == Kind.BINARY && !dialect.base64())) {
      return Utf8Text.fitted(Bytes.of(text), type);
    }
    if (dialect.openX() && type.isNumeric() && !fits(type, text)) {
      throw notA(type, text, json);
    }
    return switch (type.kind()) {
      case BOOLEAN -> dialect.openX() ? Boolean.valueOf(text) : text.trim().equals("true");
      case TINYINT, SMALLINT, INT -> Boxing.ofLong(type, NumberInput.parseAsInt(text, 0));
      case BIGINT -> NumberInput.parseAsLong(text, 0);
      case FLOAT, DOUBLE -> Boxing.ofDouble(type, NumberInput.parseAsDouble(text, 0));
      case DECIMAL, VOID -> parser.parse(type, text);
      default -> {
        Object value = strict(type, text);
        if (value == null) {
          throw notA(type, text, json);
        }
        yield value;
      }
    };
  }

  /** Whether the text of a token really is a value of the type. */
  boolean fits(Type type, String text) {
    if (type.kind() == Kind.BOOLEAN) {
      return switch (text) {
        case "true", "0", "1" -> true;
        default ->
            text.equalsIgnoreCase("false") || (dialect.openX() && text.equalsIgnoreCase("true"));
      };
    }
    // Dates and the like fail outright.
    return !type.isNumeric() || parser.parse(type, text.trim()) != null;
  }

  private @Nullable Object strict(Type type, String text) {
    try {
      if (type.kind() == Kind.BINARY) {
        return Bytes.wrap(Base64.getDecoder().decode(text));
      }
      Object value = parser.parse(type, text);
      return value == null && dialect.openX() && type.kind() == Kind.TIMESTAMP
          ? openXTimestamp(text)
          : value;
    } catch (IllegalArgumentException | DateTimeParseException e) {
      return null;
    }
  }

  private static LocalDateTime openXTimestamp(String text) {
    Instant instant;
    if (text.contains(":")) {
      instant = OffsetDateTime.parse(text).toInstant();
    } else {
      boolean milliseconds = text.length() >= MILLISECOND_DIGITS && !text.contains(".");
      instant =
          Instant.ofEpochMilli(
              new BigDecimal(text).movePointRight(milliseconds ? 0 : 3).longValue());
    }
    return LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
  }

  private static JsonParseException notA(Type type, String text, JsonParser json) {
    String remedy =
        type.kind() == Kind.TIMESTAMP
            ? "; 'timestamp.formats' adds other spellings"
            : "; a STRING column would keep it";
    return new JsonParseException(
        json, Literals.excerpt(text) + " is not of type " + type + remedy);
  }
}
