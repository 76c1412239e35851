package dev.skep.format.records.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Ints;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.type.Field;
import dev.skep.core.type.Type;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.serde.TimestampFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How one table spells delimited text: LazySimpleSerDe's properties, read once.
 *
 * @param separators by level: 0 parts the fields, and each depth of nesting takes the next, or the
 *     next two if it is a map
 * @param escape a byte, or {@link Separator#NO_ESCAPE}
 */
public record Dialect(
    List<Separator> separators,
    int escape,
    boolean escapesLineBreaks,
    byte[] nullText,
    boolean lastColumnTakesRest,
    boolean shortBooleans,
    boolean base64,
    TimestampFormats timestampFormats,
    ZoneId zone) {

  public static final Setting<Boolean> SHORT_BOOLEANS =
      Setting.ofBoolean("hive.lazysimple.extended_boolean_literal", false)
          .doc("Whether T, t and 1 in delimited text are TRUE, and F, f and 0 are FALSE.");

  static final String FIELD_DELIMITER = "field.delim";

  private static final String EXTEND_NESTING = "hive.serialization.extend.nesting.levels";
  private static final String EXTEND_NESTING_FURTHER =
      "hive.serialization.extend.additional.nesting.levels";
  private static final ErrorCode NESTED_TOO_DEEPLY =
      ErrorCode.semantic(
          "NESTED_TOO_DEEPLY",
          "Column %s is nested too deeply for delimited text, which has %d levels of separators%s");

  /** The dialect of LazySimpleSerDe, whose field separator is one byte. */
  static Dialect of(Layout layout, StorageContext context) {
    Optional<String> field =
        layout.property(FIELD_DELIMITER).or(() -> layout.property("serialization.format"));
    return of(layout, context, new byte[] {delimiter(field, 1)});
  }

  static Dialect of(Layout layout, StorageContext context, byte[] fieldSeparator) {
    Optional<String> escapeText = layout.property("escape.delim");
    int escape = escapeText.isPresent() ? delimiter(escapeText, '\\') : Separator.NO_ESCAPE;
    List<Separator> separators = new ArrayList<>();
    separators.add(new Separator(fieldSeparator, escape));
    for (byte separator : nestedSeparators(layout)) {
      separators.add(new Separator(new byte[] {separator}, escape));
    }
    for (Field column : layout.columns()) {
      if (1 + levels(column.type()) > separators.size()) {
        String remedy =
            ". The property '"
                + (separators.size() > 8 ? EXTEND_NESTING_FURTHER : EXTEND_NESTING)
                + "'='true' gives more";
        throw NESTED_TOO_DEEPLY.of(
            column.name(), separators.size(), separators.size() > 24 ? "" : remedy);
      }
    }
    return new Dialect(
        separators,
        escape,
        escapeText.isPresent() && SerDeProperties.flag(layout, "serialization.escape.crlf", false),
        layout.property("serialization.null.format").orElse("\\N").getBytes(UTF_8),
        SerDeProperties.flag(layout, "serialization.last.column.takes.rest", false),
        context.settings().get(SHORT_BOOLEANS),
        SerDeProperties.flag(layout, "hive.serialization.decode.binary.as.base64", true),
        new TimestampFormats(layout),
        context.zone());
  }

  /** Hive takes a number from -128 to 127 for that byte, and other text for its first character. */
  public static byte delimiter(Optional<String> property, int byDefault) {
    String text = property.orElse("");
    if (text.isEmpty()) {
      return (byte) byDefault;
    }
    Integer number = Ints.tryParse(text);
    return number != null && number == number.byteValue()
        ? number.byteValue()
        : (byte) text.charAt(0);
  }

  Separator separator(int level) {
    return separators.get(level);
  }

  boolean nestsInAscii() {
    return separators.stream().skip(1).allMatch(separator -> separator.bytes()[0] >= 0);
  }

  boolean hasEscape() {
    return escape != Separator.NO_ESCAPE;
  }

  boolean isNull(byte[] bytes, int start, int end) {
    // A number is seldom as long as NULL's text and also starts like it.
    return end - start == nullText.length
        && (start == end
            || (bytes[start] == nullText[0] && ByteSearch.matches(bytes, start, end, nullText)));
  }

  /** Without one, the text of NULL is no number and no date. */
  boolean nullHasDigit() {
    return IntStream.range(0, nullText.length)
        .anyMatch(index -> Character.isDigit(nullText[index]));
  }

  private static List<Byte> nestedSeparators(Layout layout) {
    List<Byte> separators = new ArrayList<>();
    // Hive 1 and 2 stored the key with this misspelling.
    Optional<String> items =
        layout.property("collection.delim").or(() -> layout.property("colelction.delim"));
    separators.add(delimiter(items, 2));
    separators.add(delimiter(layout.property("mapkey.delim"), 3));
    int wanted = 7;
    if (SerDeProperties.flag(layout, EXTEND_NESTING_FURTHER, false)) {
      wanted = Integer.MAX_VALUE;
    } else if (SerDeProperties.flag(layout, EXTEND_NESTING, false)) {
      wanted = 23;
    }
    // Control characters that text seldom holds, and then the bytes beyond ASCII.
    for (int next = 4; next <= 0xFF && separators.size() < wanted; next++) {
      if ((next < ' ' && "\t\n\f\r\033".indexOf(next) < 0) || next > Byte.MAX_VALUE) {
        separators.add((byte) next);
      }
    }
    return separators;
  }

  private static int levels(Type type) {
    int deepest = 0;
    for (Type child : type.children()) {
      deepest = Math.max(deepest, levels(child));
    }
    return switch (type.kind()) {
      case MAP -> deepest + 2;
      case ARRAY, STRUCT, UNION -> deepest + 1;
      default -> 0;
    };
  }
}
