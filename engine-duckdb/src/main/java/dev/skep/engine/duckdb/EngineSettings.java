package dev.skep.engine.duckdb;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings that DuckDB's engine honours. */
public final class EngineSettings {
  public static final Setting<OptionalLong> MEMORY =
      Setting.of("skep.memory", "auto", EngineSettings::parseSize)
          .doc(
              "Most memory for the engine and the heap together, such as 2g. Work that needs more spills to disk. auto follows the machine's or the container's limit.");
  private static final long LEAST_MEMORY = 128L << 20;
  private static final String UNITS = "kmgt";

  private EngineSettings() {}

  /**
   * DuckDB's share of the memory, as its {@code memory_limit} spells it. A quarter is the heap's.
   */
  static String memoryLimit(Settings settings) {
    OptionalLong bytes = settings.get(MEMORY);
    return bytes.isPresent() ? bytes.getAsLong() / 4 * 3 + "B" : "60%";
  }

  private static OptionalLong parseSize(String text) {
    String size = text.strip().toLowerCase(Locale.ROOT);
    if (size.equals("auto")) {
      return OptionalLong.empty();
    }
    Matcher parts = Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) ?([kmgt])(?:i?b)?").matcher(size);
    long bytes =
        parts.matches()
            ? (long)
                Math.scalb(
                    Double.parseDouble(parts.group(1)), 10 * (UNITS.indexOf(parts.group(2)) + 1))
            : 0;
    if (bytes < LEAST_MEMORY) {
      throw new IllegalArgumentException("it expects auto or a size of at least 128m, such as 2g");
    }
    return OptionalLong.of(bytes);
  }
}
