package dev.skep.functions.string;

import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.setting.Setting;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.BoxedFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Prepared;
import dev.skep.functions.declare.Remembered;
import dev.skep.functions.declare.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** LIKE, and the functions that take a Java regular expression. */
final class PatternFunctions {
  private static final Setting<Boolean> GOOGLE_REGEX =
      Setting.ofBoolean("hive.use.googleregex.engine", false)
          .doc("Whether RLIKE also takes RE2's names for scripts, such as \\p{Han}.");

  private static final Bytes ENTRY_SEPARATOR = Bytes.of(",");
  private static final Bytes KEY_SEPARATOR = Bytes.of(":");

  private PatternFunctions() {}

  @Scalar(
      name = "like",
      doc =
          "s LIKE pattern: whether the whole string fits the pattern, in which % stands for any characters and _ for one. A backslash before either makes it plain.")
  @Example(sql = "'report.csv' LIKE '%.cs_'", result = "true")
  static BoundScalar like(Call call) {
    call.requireCount(2).requireAllImplicitText();
    return call.takingAll(STRING)
        .returning(BOOLEAN)
        .perThread(
            Prepared.from(
                call,
                1,
                LikePattern::compile,
                (pattern, arguments) -> pattern.matches(arguments.getBytes(0))));
  }

  @Scalar(
      name = "likeany",
      doc =
          "s LIKE ANY (pattern, ...): whether the string fits one of the patterns. NULL if any of them is.")
  @Example(sql = "'maps' LIKE ANY ('x%', 'm%')", result = "true")
  static BoundScalar likeAny(Call call) {
    return likeSeveral(call, true);
  }

  @Scalar(
      name = "likeall",
      doc =
          "s LIKE ALL (pattern, ...): whether the string fits each of the patterns. NULL if any of them is.")
  @Example(sql = "'maps' LIKE ALL ('m%', '%x')", result = "false")
  static BoundScalar likeAll(Call call) {
    return likeSeveral(call, false);
  }

  private static BoundScalar likeSeveral(Call call, boolean deciding) {
    call.requireCount(2, Call.MANY).requireAll(TEXT);
    return call.takingAll(STRING)
        .returning(BOOLEAN)
        .perThread(
            () -> {
              Remembered<LikePattern> patterns = new Remembered<>(LikePattern::compile);
              return (arguments, row, result) -> {
                Bytes text = arguments.column(0).getBytes(row);
                boolean answer = !deciding;
                for (int index = 1;
                    index < arguments.columns().size() && answer != deciding;
                    index++) {
                  answer = patterns.get(arguments.column(index).getBytes(row)).matches(text);
                }
                result.set(row, answer);
              };
            });
  }

  @Scalar(
      name = "rlike",
      aliases = "regexp",
      doc =
          "s RLIKE regex: whether the Java regular expression matches some part of the string. An empty one matches nothing.")
  @Example(sql = "'order-17' RLIKE '[0-9]+$'", result = "true")
  static BoundScalar rlike(Call call) {
    call.requireCount(2).requireTyped(0, TEXT).requireTyped(1, TEXT);
    Function<Bytes, Regex> compiler =
        call.context().settings().get(GOOGLE_REGEX) ? Regex::ofGoogleSyntax : Regex::new;
    return call.takingAll(STRING)
        .returning(BOOLEAN)
        .perThread(
            Prepared.from(
                call,
                1,
                compiler,
                (regex, arguments) -> !regex.isEmpty() && regex.occursIn(arguments.getBytes(0))));
  }

  @Scalar(
      name = "regexp_extract",
      doc =
          "regexp_extract(s, regex[, group]): a group of the first match, by default group 1; 0 is the whole match. An empty string if nothing matches.")
  @Example(sql = "regexp_extract('id=17;', '=([0-9]+)')", result = "17")
  static BoundScalar regexpExtract(Call call) {
    call.requireCount(2, 3).requireAllImplicitText().requireInt(2);
    return call.taking(STRING, STRING, INT)
        .returning(STRING)
        .perThread(
            Prepared.from(
                call,
                1,
                Regex::new,
                (regex, arguments) ->
                    regex.extract(
                        arguments.getBytes(0),
                        arguments.size() == 2 ? 1 : (int) arguments.getLong(2))));
  }

  @Scalar(
      name = "regexp_replace",
      doc =
          "regexp_replace(s, regex, replacement): replaces every match. $1 in the replacement stands for the first group.")
  @Example(
      sql = "regexp_replace('15.07.2024', '(..).(..).(....)', '$3-$2-$1')",
      result = "2024-07-15")
  static BoundScalar regexpReplace(Call call) {
    call.requireCount(3).requireAllImplicitText();
    return call.takingAll(STRING)
        .returning(STRING)
        .perThread(
            Prepared.from(
                call,
                1,
                Regex::new,
                (regex, arguments) ->
                    regex.replaceAll(arguments.getBytes(0), arguments.getBytes(2))));
  }

  @Scalar(
      name = "split",
      doc =
          "split(s, regex): the pieces between the matches of a regular expression, empty ones too.")
  @Example(sql = "split('a,b;;c', '[,;]')", result = "[\"a\",\"b\",\"\",\"c\"]")
  static BoundScalar split(Call call) {
    call.requireCount(2).requireAll(PRIMITIVE);
    return call.takingAll(STRING)
        .returning(new ArrayType(STRING))
        .perThread(
            Prepared.from(
                call, 1, Regex::new, (regex, arguments) -> regex.split(arguments.getBytes(0))));
  }

  @Scalar(
      name = "str_to_map",
      doc =
          "str_to_map(s[, between_entries[, after_key]]): splits a string into a map, at regular expressions that default to ',' and ':'. NULL gives an empty map.")
  @Example(sql = "str_to_map('a=1&b', '&', '=')", result = "{\"a\":\"1\",\"b\":null}")
  static BoundScalar stringToMap(Call call) {
    for (int position = 0; position < call.requireCount(1, Call.MANY).size(); position++) {
      call.requireTyped(position, TEXT);
    }
    return call.takingAll(STRING)
        .returning(new MapType(STRING, STRING))
        .calledOnNull()
        .perThread(
            () -> {
              Remembered<Regex> regexes = new Remembered<>(Regex::new);
              return (columns, row, result) -> {
                BoxedFunction.Row arguments = new BoxedFunction.Row(columns, row);
                Regex betweenEntries =
                    regexes.get(
                        arguments.size() > 1 && arguments.find(1) instanceof Bytes given
                            ? given
                            : ENTRY_SEPARATOR);
                Regex afterKey =
                    regexes.get(
                        arguments.size() > 2 && arguments.find(2) instanceof Bytes given
                            ? given
                            : KEY_SEPARATOR);
                result.set(
                    row,
                    toMap(
                        arguments.find(0) instanceof Bytes text
                            ? betweenEntries.split(text)
                            : List.of(),
                        afterKey));
              };
            });
  }

  private static MapValue toMap(List<Bytes> entries, Regex afterKey) {
    // Empty entries at the end are dropped, except that an empty string is one entry.
    int count = entries.size();
    while (entries.size() > 1 && count > 0 && entries.get(count - 1).isEmpty()) {
      count--;
    }
    Map<Bytes, @Nullable Bytes> map = new LinkedHashMap<>();
    for (Bytes entry : entries.subList(0, count)) {
      List<Bytes> pair = afterKey.splitOnce(entry);
      map.put(pair.getFirst(), pair.size() > 1 ? pair.getLast() : null);
    }
    return MapValue.of(map);
  }
}
