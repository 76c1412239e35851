package dev.skep.cli.beeline;

import java.util.Arrays;
import java.util.Locale;

/** A value of {@code --outputformat}. */
enum Format {
  TABLE,
  VERTICAL,
  CSV2,
  TSV2,
  DSV,
  CSV,
  TSV,
  XMLATTR,
  XMLELEMENTS,
  JSON,
  JSONFILE;

  static Format named(String name) {
    return Arrays.stream(values())
        .filter(format -> format.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Unknown output format \"%s\". Possible values: %s"
                        .formatted(name, Arrays.toString(values()).toLowerCase(Locale.ROOT))));
  }
}
