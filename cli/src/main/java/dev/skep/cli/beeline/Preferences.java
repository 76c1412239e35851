package dev.skep.cli.beeline;

import com.google.common.primitives.Ints;
import java.text.DecimalFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What {@code --name=value} and {@code !set} choose. Those that mean nothing here are kept. */
final class Preferences {
  private static final Map<String, String> DEFAULTS =
      Map.ofEntries(
          Map.entry("outputformat", "table"),
          Map.entry("showheader", "true"),
          Map.entry("convertbinaryarraytostring", "true"),
          Map.entry("showelapsedtime", "true"),
          Map.entry("headerinterval", "100"),
          Map.entry("maxcolumnwidth", "50"),
          Map.entry("maxwidth", "80"),
          Map.entry("delimiterfordsv", "|"),
          Map.entry("delimiter", ";"),
          Map.entry("numberformat", "default"));
  private static final Set<String> NUMBERS = Set.of("headerinterval", "maxcolumnwidth", "maxwidth");

  private final Map<String, String> values = new TreeMap<>(DEFAULTS);

  /** Throws {@link IllegalArgumentException}, in the user's terms. */
  void set(String written, String value) {
    String name = written.toLowerCase(Locale.ROOT);
    Integer number = Ints.tryParse(value);
    if (NUMBERS.contains(name) && (number == null || number < 0)) {
      throw new IllegalArgumentException(written + " expects a whole number, not " + value);
    }
    switch (name) {
      case "outputformat" -> Format.named(value);
      case "numberformat" -> new DecimalFormat().applyPattern(value);
      case "delimiter", "delimiterfordsv" -> {
        if (value.isEmpty()) {
          throw new IllegalArgumentException(written + " cannot be empty");
        }
      }
      default -> {}
    }
    values.put(name, value);
  }

  boolean isOn(String name) {
    return List.of("true", "1", "on", "yes").contains(text(name).toLowerCase(Locale.ROOT));
  }

  int number(String name) {
    return Integer.parseInt(text(name));
  }

  String text(String name) {
    return values.getOrDefault(name.toLowerCase(Locale.ROOT), "");
  }

  Format format() {
    return Format.named(text("outputFormat"));
  }

  Optional<DecimalFormat> numberFormat() {
    return Optional.of(text("numberFormat"))
        .filter(pattern -> !pattern.equals("default"))
        .map(DecimalFormat::new);
  }

  List<String> listing() {
    return values.entrySet().stream()
        .map(entry -> "%-20s%s".formatted(entry.getKey(), entry.getValue()))
        .toList();
  }
}
