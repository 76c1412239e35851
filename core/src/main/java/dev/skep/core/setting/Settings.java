package dev.skep.core.setting;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The settings in force for one statement.
 *
 * @param values what the user or the site has set, known to Skep or not
 */
public record Settings(Map<String, String> values) {
  public static final Settings DEFAULTS = new Settings(Map.of());

  public Settings {
    values = Map.copyOf(values);
  }

  public <T> T get(Setting<T> setting) {
    return setting.parse(text(setting).orElse(setting.defaultText()));
  }

  /** The value, if the user or the site has set one. */
  public <T> Optional<T> find(Setting<T> setting) {
    return text(setting).map(setting::parse);
  }

  /** The text of a setting that is only passed on, such as one of a file format's library. */
  public Optional<String> find(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public Settings with(String key, String value) {
    Map<String, String> changed = new HashMap<>(values);
    changed.put(key, value);
    return new Settings(changed);
  }

  private Optional<String> text(Setting<?> setting) {
    Optional<String> text = find(setting.key());
    for (String key : setting.olderKeys()) {
      text = text.or(() -> find(key));
    }
    return text;
  }
}
