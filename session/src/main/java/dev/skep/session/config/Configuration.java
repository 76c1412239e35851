package dev.skep.session.config;

import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;

import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.session.config.UserSettings.Fate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * One session's values in Hive's four namespaces: settings ({@code hiveconf:}), the user's
 * variables ({@code hivevar:}), {@code system:} and {@code env:}.
 */
public final class Configuration {
  private static final String HIVECONF = "hiveconf:";
  private static final String HIVEVAR = "hivevar:";
  private static final String METACONF = "metaconf:";
  private static final String SYSTEM = "system:";
  private static final String ENV = "env:";

  private static final ErrorCode READ_ONLY_VARIABLE =
      ErrorCode.semantic("READ_ONLY_VARIABLE", "env:* variables can not be set");
  private static final ErrorCode SITE_ONLY_SETTING =
      ErrorCode.semantic(
          "SITE_ONLY_SETTING", "Cannot modify %s at runtime. Set it in hive-site.xml");

  private final Map<String, String> environment;
  private final Map<String, String> system = new HashMap<>();
  private final Map<String, String> variables = new HashMap<>();
  private final Map<String, String> site = new HashMap<>();
  private final List<Map.Entry<String, String>> configured = new ArrayList<>();
  private final Map<String, String> values = new HashMap<>();

  /** What a user who is no admin has set to no effect: see {@link UserSettings}. */
  private final Map<String, String> texts = new HashMap<>();

  private volatile Settings settings = Settings.DEFAULTS;
  private volatile boolean restricted;

  /** The properties are the session's own values for those of the JVM, such as the user's name. */
  public Configuration(Map<String, String> environment, Map<String, String> properties) {
    this.environment = environment;
    for (String key : System.getProperties().stringPropertyNames()) {
      system.put(key, System.getProperty(key, ""));
    }
    system.putAll(properties);
  }

  public Settings settings() {
    return settings;
  }

  /** The secrets among the settings and the variables of every kind. */
  public Secrets secrets() {
    return settings.secrets().and(texts).and(variables).and(environment).and(system);
  }

  /**
   * Says whether the user is a server's who is no admin. Such a user sees and changes only their
   * variables and the harmless settings.
   */
  public void restrict(boolean noAdmin) {
    restricted = noAdmin;
  }

  /** Whether a setting's value is another than the site's. */
  public boolean isChanged(String key) {
    return !Objects.equals(values.get(key), site.get(key));
  }

  /** Gives a setting the value to which {@code RESET} returns. */
  public void configure(String key, String value, Notices notices) {
    setSetting(key, value, notices);
    namesOf(key).forEach(name -> site.put(name, value));
    configured.add(Map.entry(key, value));
  }

  /**
   * Each value that the key has been {@linkplain #configure configured} with, the earliest first.
   */
  public List<String> configuredValues(String key) {
    return configured.stream()
        .filter(entry -> entry.getKey().equals(key))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** Assigns as {@code SET} does: a name with no namespace is a setting. */
  public void set(String name, String value, Notices notices) {
    if (name.startsWith(HIVEVAR)) {
      variables.put(name.substring(HIVEVAR.length()), value);
    } else if (restricted) {
      setAsUser(name, value, notices);
    } else if (name.startsWith(SYSTEM)) {
      system.put(name.substring(SYSTEM.length()), value);
    } else if (name.startsWith(ENV)) {
      throw READ_ONLY_VARIABLE.of();
    } else if (settingKey(name).equals(Settings.HIDDEN_LIST.key())) {
      throw SITE_ONLY_SETTING.of(settingKey(name));
    } else {
      setSetting(settingKey(name), value, notices);
    }
  }

  /**
   * Assigns to a setting, and returns what undoes that. Assigning the old value would not do: it
   * may be the site's, which would thereby become the user's to see.
   */
  public Runnable setForNow(String key, String value, Notices notices) {
    Optional<String> oldValue = settings.find(key);
    Optional<String> oldText = Optional.ofNullable(texts.get(key));
    set(HIVECONF + key, value, notices);
    return () -> {
      texts.compute(key, (_, _) -> oldText.orElse(null));
      namesOf(key).forEach(name -> values.compute(name, (_, _) -> oldValue.orElse(null)));
      settings = new Settings(values);
    };
  }

  /** Looks up as {@code SET} does: a name with no namespace is a setting. */
  public Optional<String> get(String name) {
    Optional<String> value = lookUp(name);
    // The answer must not tell whether the server has such an environment variable.
    if (isHidden(name) && (isOfHost(name) || value.isPresent())) {
      throw ADMIN_ONLY.of("read " + name);
    }
    return value;
  }

  /** Whether {@link #get} gives a value. */
  boolean has(String name) {
    return !isHidden(name) && lookUp(name).isPresent();
  }

  private Optional<String> lookUp(String name) {
    if (name.startsWith(HIVEVAR)) {
      return Optional.ofNullable(variables.get(name.substring(HIVEVAR.length())));
    } else if (name.startsWith(SYSTEM)) {
      return Optional.ofNullable(system.get(name.substring(SYSTEM.length())));
    } else if (name.startsWith(ENV)) {
      return Optional.ofNullable(environment.get(name.substring(ENV.length())));
    }
    String key = settingKey(name);
    return Optional.ofNullable(texts.get(key))
        .or(() -> settings.find(key))
        .or(() -> SettingIndex.find(key).map(Setting::defaultText));
  }

  /**
   * Returns the settings with these keys, or all if none is named, to the site's values. As in
   * Hive, "all" leaves out a script's own names, such as {@code day}, which have no value to return
   * to.
   */
  public void reset(List<String> keys) {
    if (keys.isEmpty()) {
      Predicate<String> hasDefault = key -> site.containsKey(key) || SettingIndex.isOfProgram(key);
      values.keySet().removeIf(hasDefault);
      texts.keySet().removeIf(hasDefault);
    }
    keys.forEach(key -> texts.remove(settingKey(key)));
    keys.forEach(key -> namesOf(settingKey(key)).forEach(values::remove));
    site.forEach(values::putIfAbsent);
    settings = new Settings(values);
  }

  /** Everything that has a value, under the name that {@link #get} takes. */
  public SortedMap<String, String> all() {
    SortedMap<String, String> all = new TreeMap<>();
    SettingIndex.all().forEach(setting -> all.put(setting.key(), setting.defaultText()));
    all.putAll(values);
    all.putAll(texts);
    variables.forEach((key, value) -> all.put(HIVEVAR + key, value));
    environment.forEach((key, value) -> all.put(ENV + key, value));
    system.forEach((key, value) -> all.put(SYSTEM + key, value));
    all.keySet().removeIf(this::isHidden);
    return all;
  }

  private boolean isHidden(String name) {
    String key = settingKey(name);
    return restricted
        && !name.startsWith(HIVEVAR)
        && (isOfHost(name) || !(texts.containsKey(key) || UserSettings.isAllowed(key, settings)));
  }

  private static boolean isOfHost(String name) {
    return name.startsWith(SYSTEM) || name.startsWith(ENV);
  }

  private void setAsUser(String name, String value, Notices notices) {
    String key = settingKey(name);
    switch (isOfHost(key) || key.startsWith(HIVEVAR)
        ? Fate.REFUSED
        : UserSettings.of(key, settings)) {
      case TAKES_EFFECT -> setSetting(key, value, notices);
      case KEPT_AS_TEXT -> texts.put(key, value);
      case REFUSED -> throw ADMIN_ONLY.of("set " + name);
    }
  }

  private void setSetting(String key, String value, Notices notices) {
    Optional<Setting<?>> setting = SettingIndex.find(key);
    if (setting.isPresent()) {
      setting.get().parse(value);
    } else {
      SettingIndex.nearMiss(key)
          .ifPresent(
              known ->
                  notices.notice(
                      "'%s' is no setting that Skep knows. Did you mean '%s'?"
                          .formatted(key, known)));
    }
    // All of a setting's names get the value, so that the last SET wins whichever name it used.
    namesOf(key).forEach(name -> values.put(name, value));
    texts.remove(key);
    settings = new Settings(values);
  }

  private static List<String> namesOf(String key) {
    List<String> names = new ArrayList<>(List.of(key));
    SettingIndex.find(key)
        .ifPresent(
            setting -> {
              names.add(setting.key());
              names.addAll(setting.olderKeys());
            });
    return names;
  }

  private static String settingKey(String name) {
    return name.startsWith(HIVECONF) || name.startsWith(METACONF)
        ? name.substring(name.indexOf(':') + 1)
        : name;
  }

  /** The name that {@link #get} takes for a {@code ${…}}, where no namespace means a variable. */
  static String nameOfReference(String reference) {
    boolean qualified =
        List.of(HIVECONF, HIVEVAR, SYSTEM, ENV).stream().anyMatch(reference::startsWith);
    return qualified ? reference : HIVEVAR + reference;
  }

  /** The names of the user's variables. */
  Iterable<String> variableNames() {
    return variables.keySet();
  }
}
