package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.BINARY;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Overload;
import dev.skep.functions.declare.Scalar;
import dev.skep.functions.declare.TypeGroup;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** Functions that count characters or change them one by one. */
final class CharacterFunctions {
  private CharacterFunctions() {}

  @Scalar(
      name = "length",
      doc = "length(s): the number of characters in a string, or of bytes in a binary value.")
  @Example(sql = "length('Zürich')", result = "6")
  static BoundScalar length(Call call) {
    return measure(
        call, call.requireCount(1).type(0) == BINARY ? Bytes::length : StringBytes::length);
  }

  @Scalar(
      name = "character_length",
      aliases = "char_length",
      doc =
          "character_length(s): the number of characters in a string, or in binary read as UTF-8.")
  @Example(sql = "character_length('杭州')", result = "2")
  static BoundScalar characterLength(Call call) {
    return measure(call, StringBytes::length);
  }

  @Scalar(
      name = "octet_length",
      doc = "octet_length(s): the number of bytes in a string or binary value.")
  @Example(sql = "octet_length('杭州')", result = "6")
  static BoundScalar octetLength(Call call) {
    return measure(call, Bytes::length);
  }

  private static BoundScalar measure(Call call, ToIntFunction<Bytes> measure) {
    call.requireCount(1).requireTyped(0, TEXT, TypeGroup.BINARY);
    return call.takingAsGiven()
        .returning(INT)
        .perRow(
            (arguments, row, result) ->
                result.setLong(row, measure.applyAsInt(arguments.column(0).getBytes(row))));
  }

  @Scalar(name = "upper", aliases = "ucase", doc = "upper(s): the string in capital letters.")
  @Example(sql = "upper('Straße')", result = "STRASSE")
  static BoundScalar upper(Call call) {
    return changeCase(call, 'a', text -> text.toUpperCase(Locale.ROOT));
  }

  @Scalar(name = "lower", aliases = "lcase", doc = "lower(s): the string in small letters.")
  @Example(sql = "lower('ÉCOLE')", result = "école")
  static BoundScalar lower(Call call) {
    return changeCase(call, 'A', text -> text.toLowerCase(Locale.ROOT));
  }

  private static BoundScalar changeCase(Call call, char firstLetter, UnaryOperator<String> change) {
    call.requireCount(1).requireAll(PRIMITIVE);
    Type type = call.type(0).isText() ? call.type(0) : STRING;
    return call.taking(type)
        .returning(type)
        .perRow(
            (arguments, row, result) -> {
              Bytes text = arguments.column(0).getBytes(row);
              result.setBytes(
                  row,
                  StringBytes.isAscii(text)
                      ? flipCase(text, firstLetter)
                      : Utf8Text.fitted(Bytes.of(change.apply(text.toString())), type));
            });
  }

  private static Bytes flipCase(Bytes ascii, char firstLetter) {
    byte[] changed = ascii.toByteArray();
    for (int index = 0; index < changed.length; index++) {
      if (changed[index] >= firstLetter && changed[index] < firstLetter + 26) {
        changed[index] ^= 'a' ^ 'A';
      }
    }
    return Bytes.wrap(changed);
  }

  @Scalar(
      name = "initcap",
      doc =
          "initcap(s): the string with a capital at the start and after white space, and small letters elsewhere.")
  @Example(sql = "initcap('NEW york-city')", result = "New York-city")
  static BoundScalar initcap(Call call) {
    call.requireCount(1).requireTyped(0, TEXT);
    return call.taking(STRING)
        .returning(STRING)
        .boxed(
            arguments -> {
              char[] letters =
                  arguments.getBytes(0).toString().toLowerCase(Locale.ROOT).toCharArray();
              for (int index = 0; index < letters.length; index++) {
                if (index == 0 || Character.isWhitespace(letters[index - 1])) {
                  letters[index] = Character.toTitleCase(letters[index]);
                }
              }
              return Bytes.of(new String(letters));
            });
  }

  @Scalar(
      name = "ascii",
      doc = "ascii(s): the first byte of the string, from -128 to 127, or 0 for an empty string.")
  @Example(sql = "ascii('Ant')", result = "65")
  static int ascii(Bytes text) {
    return text.isEmpty() ? 0 : text.byteAt(0);
  }

  @Scalar(
      name = "chr",
      doc =
          "chr(n): the character whose code is n modulo 256, or an empty string for a negative n.")
  @Example(sql = "chr(65)", result = "A")
  static String chr(long code) {
    // Hive first narrows the code to 16 bits, which makes some large ones negative.
    return (short) code < 0 ? "" : String.valueOf((char) (code & 0xff));
  }

  @Overload
  static String chr(double code) {
    return code < 0 ? "" : chr((int) code);
  }

  @Scalar(name = "reverse", doc = "reverse(s): the characters of the string from last to first.")
  @Example(sql = "reverse('añb')", result = "bña")
  static Bytes reverse(Bytes text) {
    TextBuffer reversed = new TextBuffer();
    int end = text.length();
    for (int index = end - 1; index >= 0; index--) {
      if (index == 0 || Utf8Text.startsCharacter(text.byteAt(index))) {
        reversed.append(text.slice(index, end));
        end = index;
      }
    }
    return reversed.toBytes();
  }

  @Scalar(
      name = "translate",
      doc =
          "translate(s, from, to): replaces each character that is in from by the one at the same place in to, and drops it if to is too short.")
  @Example(sql = "translate('1-800-FLY', 'FLY-', '359')", result = "1800359")
  static String translate(@From(TEXT) String text, @From(TEXT) String from, @From(TEXT) String to) {
    int[] replacements = to.codePoints().toArray();
    StringBuilder translated = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            character -> {
              int found = from.indexOf(character);
              if (found < 0) {
                translated.appendCodePoint(character);
              } else if (from.codePointCount(0, found) < replacements.length) {
                translated.appendCodePoint(replacements[from.codePointCount(0, found)]);
              }
            });
    return translated.toString();
  }
}
