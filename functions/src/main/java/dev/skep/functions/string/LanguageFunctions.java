package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.type.ArrayType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.From;
import dev.skep.functions.declare.Scalar;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.codec.language.Soundex;

/** Functions on words: how they sound, how far apart they are, and where they start and end. */
final class LanguageFunctions {
  private LanguageFunctions() {}

  @Scalar(
      name = "soundex",
      doc = "soundex(s): the Soundex code of a name. NULL if it has letters other than A to Z.")
  @Example(sql = "soundex('Robert')", result = "R163")
  static BoundScalar soundex(Call call) {
    call.requireCount(1).requireTyped(0, TEXT);
    return call.taking(STRING)
        .returning(STRING)
        .boxed(
            arguments -> {
              String name = arguments.getBytes(0).toString();
              boolean english =
                  name.toUpperCase(Locale.ROOT)
                      .chars()
                      .noneMatch(letter -> letter > 'Z' && Character.isLetter((char) letter));
              return english ? Bytes.of(Soundex.US_ENGLISH.soundex(name)) : null;
            });
  }

  @Scalar(
      name = "levenshtein",
      doc =
          "levenshtein(a, b): how many characters must be added, removed or changed to turn one string into the other.")
  @Example(sql = "levenshtein('kitten', 'sitting')", result = "3")
  static int levenshtein(@From(TEXT) String from, @From(TEXT) String to) {
    int[] distances = new int[to.length() + 1];
    Arrays.setAll(distances, index -> index);
    for (int row = 0; row < from.length(); row++) {
      int diagonal = distances[0]++;
      for (int column = 1; column <= to.length(); column++) {
        int changed = diagonal + (from.charAt(row) == to.charAt(column - 1) ? 0 : 1);
        diagonal = distances[column];
        distances[column] =
            Math.min(changed, Math.min(distances[column], distances[column - 1]) + 1);
      }
    }
    return distances[to.length()];
  }

  @Scalar(
      name = "sentences",
      doc = "sentences(s[, language[, country]]): the words of each sentence, without punctuation.")
  @Example(
      sql = "sentences('Hello there! How are you?')",
      result = "[[\"Hello\",\"there\"],[\"How\",\"are\",\"you\"]]")
  static BoundScalar sentences(Call call) {
    call.requireCount(1, 3).requireAll(PRIMITIVE);
    return call.takingAll(STRING)
        .returning(new ArrayType(new ArrayType(STRING)))
        .calledOnNull()
        .boxed(
            arguments -> {
              if (!(arguments.find(0) instanceof Bytes text)) {
                return null;
              }
              String country =
                  arguments.size() > 2 && arguments.find(2) instanceof Bytes given
                      ? given.toString()
                      : "";
              Locale locale =
                  arguments.size() > 1 && arguments.find(1) instanceof Bytes language
                      ? Locale.of(language.toString(), country)
                      : Locale.US;
              BreakIterator words = BreakIterator.getWordInstance(locale);
              return pieces(text.toString(), BreakIterator.getSentenceInstance(locale)).stream()
                  .map(
                      sentence ->
                          pieces(sentence, words).stream()
                              .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
                              .map(Bytes::of)
                              .toList())
                  .toList();
            });
  }

  private static List<String> pieces(String text, BreakIterator breaks) {
    List<String> pieces = new ArrayList<>();
    breaks.setText(text);
    for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
      pieces.add(text.substring(start, breaks.current()));
    }
    return pieces;
  }
}
