package dev.skep.session.schema;

import dev.skep.core.setting.Setting;
import dev.skep.session.state.StatementContext;

/** The settings that several kinds of definition read. */
public final class DdlSettings {
  static final Setting<Boolean> IGNORE_MISSING =
      Setting.ofBoolean("hive.exec.drop.ignorenonexistent", true)
          .doc(
              "Whether dropping a table, view, partition or function that does not exist succeeds without IF EXISTS.");

  public static final Setting<Boolean> SCHEMA_EVOLUTION =
      Setting.ofBoolean("hive.exec.schema.evolution", true)
          .doc(
              "Refuses the changes that would make an ORC or Parquet table misread its older files.");

  private DdlSettings() {}

  /** Whether a DROP of something that does not exist succeeds. */
  public static boolean mayBeMissing(boolean ifExists, StatementContext context) {
    return ifExists || context.settings().get(IGNORE_MISSING);
  }
}
