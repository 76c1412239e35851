package dev.skep.format.records.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.serde.TimestampFormats;
import dev.skep.storage.format.Layout;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * How one table's JSON is read and written.
 *
 * @param openX whether the rules are those of the OpenX SerDe rather than Hive's own
 * @param keys the JSON keys of those columns and members that are not called by their names
 * @param foldsCase whether keys match in any letter case
 */
record JsonDialect(
    boolean openX,
    Map<String, String> keys,
    boolean foldsCase,
    boolean dotsAreUnderscores,
    boolean ignoresUnknownKeys,
    boolean ignoresMalformedLines,
    boolean emptyLinesAreNull,
    boolean stringifiesNested,
    boolean base64,
    TimestampFormats timestampFormats,
    ZoneId zone) {

  private static final String MAPPING = "mapping.";

  static JsonDialect of(Layout layout, ZoneId zone, boolean openX) {
    Map<String, String> keys = new HashMap<>();
    layout
        .properties()
        .forEach(
            (property, key) -> {
              if (openX && property.startsWith(MAPPING)) {
                keys.put(property.substring(MAPPING.length()).toLowerCase(Locale.ROOT), key);
              }
            });
    return new JsonDialect(
        openX,
        keys,
        !openX || SerDeProperties.flag(layout, "case.insensitive", true),
        openX && SerDeProperties.flag(layout, "dots.in.keys", false),
        SerDeProperties.flag(layout, "text.ignore.extra.fields", true),
        openX && SerDeProperties.flag(layout, "ignore.malformed.json", false),
        openX || SerDeProperties.flag(layout, JsonSerDe.NULL_EMPTY_LINES, false),
        SerDeProperties.flag(layout, "json.stringify.complex.fields", true),
        !layout.property("json.binary.format").orElse("").equalsIgnoreCase("rawstring"),
        new TimestampFormats(layout),
        zone);
  }

  String keyOf(String name) {
    return keys.getOrDefault(name.toLowerCase(Locale.ROOT), name);
  }

  /** The form in which keys are compared. */
  String fold(String key) {
    String folded = foldsCase ? key.toLowerCase(Locale.ROOT) : key;
    return dotsAreUnderscores ? folded.replace('.', '_') : folded;
  }

  JsonFactory newFactory() {
    return new JsonFactoryBuilder()
        .streamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
        .disable(JsonFactory.Feature.CHARSET_DETECTION)
        .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
        .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
        .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, openX)
        .configure(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, openX)
        .configure(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, openX)
        .configure(JsonReadFeature.ALLOW_TRAILING_COMMA, openX)
        .configure(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, openX)
        .build();
  }
}
