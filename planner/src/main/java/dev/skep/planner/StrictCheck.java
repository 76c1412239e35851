package dev.skep.planner;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.HiveVersion;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;

/** The queries that Hive can be told to refuse because they are often costly or mistaken. */
public enum StrictCheck {
  TYPE_SAFETY("Unsafe compares between different types", Keys.TYPE_SAFETY, 10014),
  CARTESIAN_PRODUCT("Cartesian products", Keys.CARTESIAN_PRODUCT, ErrorCode.UNNUMBERED),
  NO_PARTITION_FILTER(
      "Queries against partitioned tables without a partition filter",
      Keys.NO_PARTITION_FILTER,
      10056),
  ORDER_WITHOUT_LIMIT("Order by-s without limit", Keys.ORDER_WITHOUT_LIMIT, ErrorCode.UNNUMBERED),
  OFFSET_WITHOUT_ORDER("OFFSETs without ORDER BY", Keys.OFFSET_WITHOUT_ORDER, ErrorCode.UNNUMBERED);

  /** The settings that turn the checks on. */
  public static final class Keys {
    public static final Setting<String> MODE =
        Setting.ofString("hive.mapred.mode", "")
            .doc("`strict` turns every strict check on, and any other value turns them all off.");
    public static final Setting<Boolean> TYPE_SAFETY =
        Setting.ofBoolean("hive.strict.checks.type.safety", true)
            .doc(
                "Refuses to compare a BIGINT with a string or DOUBLE, or a DECIMAL with a string.");
    public static final Setting<Boolean> CARTESIAN_PRODUCT =
        Setting.ofBoolean("hive.strict.checks.cartesian.product", false)
            .doc("Refuses a join with no equality between its sides.");
    public static final Setting<Boolean> NO_PARTITION_FILTER =
        Setting.ofBoolean("hive.strict.checks.no.partition.filter", false)
            .alsoCalled("hive.strict.checks.large.query")
            .doc("Refuses to read a partitioned table with no condition on a partition column.");
    public static final Setting<Boolean> ORDER_WITHOUT_LIMIT =
        Setting.ofBoolean("hive.strict.checks.orderby.no.limit", false)
            .doc("Refuses ORDER BY without LIMIT.");
    public static final Setting<Boolean> OFFSET_WITHOUT_ORDER =
        Setting.ofBoolean("hive.strict.checks.offset.no.orderby", false)
            .doc("Refuses a LIMIT with an offset but no ORDER BY.");

    private Keys() {}
  }

  private final String subject;
  private final int errorNumber;

  @SuppressWarnings("ImmutableEnumChecker") // A setting is immutable, but for its parser's type.
  private final Setting<Boolean> setting;

  StrictCheck(String subject, Setting<Boolean> setting, int errorNumber) {
    this.errorNumber = errorNumber;
    this.subject = subject;
    this.setting = setting;
  }

  public boolean isOn(Settings settings) {
    String mode = settings.get(Keys.MODE).strip();
    return mode.isEmpty()
        ? HiveVersion.get(settings, setting, false)
        : mode.equalsIgnoreCase("strict");
  }

  /** Whether the user or the site has turned the check on or off. */
  public boolean isChosen(Settings settings) {
    return !settings.get(Keys.MODE).isBlank() || settings.find(setting).isPresent();
  }

  /** Fails, naming the setting that is the cause, if the check is on. */
  public void refuse(Settings settings, String what) {
    if (isOn(settings)) {
      String remedy =
          settings.get(Keys.MODE).isBlank()
              ? setting.key() + "=false"
              : Keys.MODE.key() + "=nonstrict";
      throw ErrorCode.semantic(
              "STRICT_CHECK",
              errorNumber,
              "%s (%s) are disabled for safety reasons. To allow them, SET %s")
          .of(subject, what, remedy);
    }
  }
}
