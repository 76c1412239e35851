package dev.skep.session.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.skep.core.error.NearMiss;
import dev.skep.core.setting.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds the declaration of a setting by its key. Settings are declared all over Skep, beside the
 * code that reads them, and loading all of that code would slow every start. So {@code
 * settings.index} names the constant behind each key, and {@code SettingIndexTest} fails when a
 * declaration is missing from it.
 */
public final class SettingIndex {
  private static final Map<String, String> CONSTANTS = read();

  /** How the keys of Hive, of what runs below it and of its file formats start. */
  private static final Set<String> PROGRAMS =
      Set.of(
          "avro dfs fs hadoop hbase hive io mapred mapreduce metastore orc parquet spark tez yarn"
              .split(" "));

  private SettingIndex() {}

  /** The setting that has this key, or once had it. */
  public static Optional<Setting<?>> find(String key) {
    return Optional.ofNullable(CONSTANTS.get(key)).flatMap(SettingIndex::load);
  }

  /** Whether the key is Skep's or another program's, and not a name that a script made up. */
  static boolean isOfProgram(String key) {
    int dot = key.indexOf('.');
    return CONSTANTS.containsKey(key) || (dot > 0 && PROGRAMS.contains(key.substring(0, dot)));
  }

  /** Every setting, by key. */
  static List<Setting<?>> all() {
    Map<String, Setting<?>> all = new TreeMap<>();
    for (String constant : CONSTANTS.values()) {
      load(constant).ifPresent(setting -> all.put(setting.key(), setting));
    }
    return List.copyOf(all.values());
  }

  /** The key that an unknown one is likely a misspelling of. */
  static Optional<String> nearMiss(String key) {
    // Hive has a thousand settings that we ignore, and many are only a word away from one of ours.
    return NearMiss.closest(key, CONSTANTS.keySet())
        .filter(known -> NearMiss.slips(key.toLowerCase(Locale.ROOT), known) <= 1);
  }

  private static Optional<Setting<?>> load(String constant) {
    int dot = constant.lastIndexOf('.');
    try {
      Field field =
          Class.forName(constant.substring(0, dot)).getDeclaredField(constant.substring(dot + 1));
      field.setAccessible(true);
      return Optional.of((Setting<?>) field.get(null));
    } catch (ClassNotFoundException | NoSuchFieldException _) {
      // A program that embeds Skep may leave out a module, such as a format or the command line.
      return Optional.empty();
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Map<String, String> read() {
    try (InputStream in =
        requireNonNull(SettingIndex.class.getResourceAsStream("settings.index"))) {
      Map<String, String> constants = new TreeMap<>();
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
        if (!line.startsWith("#")) {
          String[] words = line.split(" ");
          constants.put(words[0], words[1]);
        }
      }
      return constants;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
