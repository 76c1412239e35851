package dev.skep.format.records.serde;

import com.google.common.collect.Iterables;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.storage.format.Layout;
import dev.skep.storage.write.WriteSpec;
import java.util.List;
import java.util.function.Predicate;

/** What the files that a statement writes must keep intact. */
public enum OutputCheck {
  /** Nothing: they are written as Hive writes them. */
  NONE,
  /** The places of an export's columns. Its last column may hold anything. */
  POSITIONS,
  /** Every row of a table, which must read back the same. */
  ROWS;

  private static final ErrorCode VALUE_WOULD_BE_SPOILED =
      ErrorCode.execution(
          "VALUE_WOULD_BE_SPOILED",
          "Column %s has a value that %s, which would %s: %s. To keep it, %s."
              + " SET skep.output.check=false writes it as Hive does");

  /** The check in force. A table property of the setting's name overrides the setting. */
  public static OutputCheck of(Layout layout, Settings settings) {
    if (!SerDeProperties.flag(
        layout, WriteSpec.OUTPUT_CHECK.key(), settings.get(WriteSpec.OUTPUT_CHECK))) {
      return NONE;
    }
    return layout.isExport() ? POSITIONS : ROWS;
  }

  /** The failure for a value. The fault reads like "holds a line break". */
  public SkepException refuse(String column, String value, String fault, String remedy) {
    String harm = this == ROWS ? "make its row read back differently" : "spoil the export";
    return VALUE_WOULD_BE_SPOILED.of(column, fault, harm, Literals.excerpt(value), remedy);
  }

  /** The failure for a row whose record is at fault, naming its first value that is too. */
  public SkepException refuse(
      List<Field> columns,
      Batch batch,
      int row,
      Predicate<String> faulty,
      String fault,
      String remedy) {
    List<String> values = batch.row(row).stream().map(String::valueOf).toList();
    int column = Math.max(0, Iterables.indexOf(values, faulty::test));
    return refuse(columns.get(column).name(), values.get(column), fault, remedy);
  }
}
