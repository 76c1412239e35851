package dev.skep.functions.datetime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The short names of zones, such as ICT or SGT, that Hive's Java prints for the pattern letter z.
 * Today's Java has dropped them, and prints an offset in their place.
 */
final class ZoneAbbreviations {
  private static final DateTimeFormatter SHORT_NAME = DateTimeFormatter.ofPattern("z", Locale.US);
  private static final Map<String, Names> BY_ZONE = read();

  private record Names(String standard, String summer) {}

  private ZoneAbbreviations() {}

  /** Each line has the standard name, the name in summer, and the zones that go by them. */
  private static Map<String, Names> read() {
    try {
      Map<String, Names> byZone = new HashMap<>();
      for (String line :
          Resources.readLines(
              Resources.getResource(ZoneAbbreviations.class, "zone-abbreviations.txt"), UTF_8)) {
        List<String> words = Splitter.on(' ').splitToList(line);
        words.stream()
            .skip(2)
            .forEach(zone -> byZone.put(zone, new Names(words.get(0), words.get(1))));
      }
      return byZone;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text that was printed for the time, with the zone's old name if it had one. */
  static String restore(String text, ZonedDateTime time) {
    Names names = BY_ZONE.get(time.getZone().getId());
    if (names == null) {
      return text;
    }
    boolean summer = time.getZone().getRules().isDaylightSavings(time.toInstant());
    return text.replace(SHORT_NAME.format(time), summer ? names.summer() : names.standard());
  }
}
