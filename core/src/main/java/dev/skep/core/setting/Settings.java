package dev.skep.core.setting;

import com.google.common.base.Splitter;
import dev.skep.core.secret.Secrets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The settings in force for one statement.
 *
 * @param values what the user or the site has set, known to Skep or not
 */
public record Settings(Map<String, String> values) {
  public static final Settings DEFAULTS = new Settings(Map.of());

  public static final Setting<List<String>> HIDDEN_LIST =
      Setting.of(
              "hive.conf.hidden.list",
              "",
              text -> Splitter.on(',').trimResults().omitEmptyStrings().splitToList(text))
          .doc(
              "How the names of further secret settings start, besides those that look like a password's, key's or token's. Only the site can set it.");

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

  public Secrets secrets() {
    return new Secrets(get(HIDDEN_LIST), values);
  }

  private Optional<String> text(Setting<?> setting) {
    Optional<String> text = find(setting.key());
    for (String key : setting.olderKeys()) {
      text = text.or(() -> find(key));
    }
    return text;
  }
}
