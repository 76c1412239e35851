package dev.skep.storage.format;

import dev.skep.catalog.StorageFormat;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.util.Collection;
import java.util.Locale;

/** The names that follow {@code STORED AS}, and the format of a table that names none. */
public final class FormatNames {
  public static final Setting<String> DEFAULT_FORMAT =
      Setting.ofString("hive.default.fileformat", "TextFile")
          .requiring(FormatNames::isKnown, "the name of a format, such as TextFile or ORC")
          .doc("The format of a new table that names none.");

  public static final Setting<String> DEFAULT_MANAGED_FORMAT =
      Setting.ofString("hive.default.fileformat.managed", "none")
          .requiring(
              name -> name.equalsIgnoreCase("none") || isKnown(name),
              "none or the name of a format")
          .doc("The same for a managed table; none leaves it to hive.default.fileformat.");

  public static final Setting<String> DEFAULT_SERDE =
      Setting.ofString("hive.default.serde", StorageFormat.LAZY_SIMPLE_SERDE)
          .doc("The SerDe of a new text or SequenceFile table that names none.");

  public static final Setting<String> DEFAULT_RCFILE_SERDE =
      Setting.ofString("hive.default.rcfile.serde", StorageFormat.RCFILE.serde())
          .doc("The SerDe of a new RCFile table that names none.");

  private static final ErrorCode UNKNOWN_FILE_FORMAT =
      ErrorCode.semantic(
          "UNKNOWN_FILE_FORMAT", "Unrecognized file format in STORED AS clause: '%s'");

  private FormatNames() {}

  /** The class names for {@code STORED AS name}, in any letter case. */
  public static StorageFormat storedAs(String name, Settings settings) {
    String upper = name.toUpperCase(Locale.ROOT);
    StorageFormat format = FileFormats.byName().get(upper);
    if (format == null) {
      throw UNKNOWN_FILE_FORMAT
          .of(upper)
          .suggest(NearMiss.closest(upper, FileFormats.byName().keySet()));
    }
    if (format.equals(StorageFormat.RCFILE)) {
      return format.withSerde(settings.get(DEFAULT_RCFILE_SERDE));
    }
    return format.serde().equals(StorageFormat.LAZY_SIMPLE_SERDE)
        ? format.withSerde(settings.get(DEFAULT_SERDE))
        : format;
  }

  /** The class names for a table with no {@code STORED AS}. */
  public static StorageFormat defaultFormat(boolean external, Settings settings) {
    String managed = settings.get(DEFAULT_MANAGED_FORMAT);
    return storedAs(
        external || managed.equalsIgnoreCase("none") ? settings.get(DEFAULT_FORMAT) : managed,
        settings);
  }

  /** The formats that have a name. */
  public static Collection<StorageFormat> standard() {
    return FileFormats.byName().values();
  }

  private static boolean isKnown(String name) {
    return FileFormats.byName().containsKey(name.toUpperCase(Locale.ROOT));
  }
}
