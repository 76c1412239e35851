package dev.skep.format.orc;

import dev.skep.core.setting.Setting;

/**
 * The ORC settings whose default in Hive is not the library's. All others go to the library as they
 * are.
 */
public final class OrcSettings {
  public static final Setting<Boolean> BY_POSITION =
      Setting.ofBoolean("orc.force.positional.evolution", true)
          .doc("Whether an ORC file's columns stand for the table's by position, not by name.");

  private OrcSettings() {}
}
