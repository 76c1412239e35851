package dev.skep.core.setting;

/** Which release of Hive decides an answer that Hive 4 changed. */
public final class HiveVersion {
  public static final Setting<Integer> SETTING =
      Setting.ofInt("skep.hive.version", 4)
          .requiring(version -> version == 3 || version == 4, "3 or 4")
          .doc(
              "3 chooses Hive 3's defaults where Hive 4 changed an answer or began to refuse a query: those of `hive.datetime.formatter`, `hive.default.nulls.last`, `hive.strict.checks.type.safety` and `hive.strict.timestamp.conversion`.");

  private HiveVersion() {}

  public static boolean isHive3(Settings settings) {
    return settings.get(SETTING) == 3;
  }

  /** The value of a setting whose default was another in Hive 3. */
  public static <T> T get(Settings settings, Setting<T> setting, T inHive3) {
    return isHive3(settings) ? settings.find(setting).orElse(inHive3) : settings.get(setting);
  }

  /** Whether the user has chosen a version, and so needs no notice that the two differ. */
  public static boolean isChosen(Settings settings) {
    return settings.find(SETTING).isPresent();
  }
}
