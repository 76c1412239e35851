package dev.skep.cli.output;

import dev.skep.core.setting.Settings;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A value of {@code --output}. */
public enum OutputFormat {
  HIVE,
  CSV,
  JSON,
  TABLE;

  public ResultWriter writer(
      List<Field> columns, Settings settings, ValuePrinter values, OutputStream out)
      throws IOException {
    return switch (this) {
      case HIVE -> new HiveWriter(columns, settings, values, out);
      case CSV -> new CsvWriter(plainNames(columns), values, out);
      case JSON -> new JsonWriter(plainNames(columns), values, out);
      case TABLE -> new TableWriter(plainNames(columns), values, out);
    };
  }

  /** Drops the {@code table.} that Hive puts before the columns of a star, unless it is needed. */
  private static List<Field> plainNames(List<Field> columns) {
    List<Field> plain =
        columns.stream()
            .map(
                column ->
                    new Field(
                        column.name().substring(column.name().indexOf('.') + 1), column.type()))
            .toList();
    return plain.stream().map(Field::name).distinct().count() == plain.size() ? plain : columns;
  }
}
