package dev.skep.planner.script;

import dev.skep.catalog.StorageFormat;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.functions.FunctionContext;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Script;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.write.WriteSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The formats of text tables that encode the rows for a script and decode its answer. */
record ScriptFormats(FileFormat toScript, FileFormat fromScript) {
  private static final String TEXT_RECORDS = "org.apache.hadoop.hive.ql.exec.TextRecord";

  static ScriptFormats of(Script script, StorageContext session) {
    StorageContext context = plainText(session);
    List<Field> arguments = new ArrayList<>();
    for (Column column : script.arguments()) {
      arguments.add(new Field("_col" + arguments.size(), column.type()));
    }
    List<Field> results =
        script.results().stream().map(column -> new Field(column.name(), column.type())).toList();
    return new ScriptFormats(
        bind(script.inputFormat(), arguments, "Writer", context),
        bind(script.outputFormat(), results, "Reader", context));
  }

  /** A pipe is no table: nothing is compressed, and a tab in a value may be meant to split it. */
  private static StorageContext plainText(StorageContext session) {
    FunctionContext functions = session.functions();
    Settings settings =
        functions
            .settings()
            .with(WriteSpec.OUTPUT_CHECK.key(), "false")
            .with("hive.exec.compress.output", "false");
    return new StorageContext(session.files(), session.paths(), functions.with(settings));
  }

  private static FileFormat bind(
      Script.RowFormat format, List<Field> columns, String role, StorageContext context) {
    String handler = format.recordHandler().orElse(TEXT_RECORDS + role);
    if (!handler.equals(TEXT_RECORDS + role)) {
      throw ErrorCode.NOT_SUPPORTED.of("a script whose records are not lines, as with " + handler);
    }
    Map<String, String> properties = new HashMap<>(format.properties());
    if (context.settings().get(ScriptSplit.ESCAPE)) {
      // Hive parts the fields by \001, escapes the whole line, and then turns each \001 into a tab.
      properties.replace("field.delim", "\t", "\001");
      properties.put(ScriptSplit.ESCAPE.key(), "true");
    }
    return FileFormats.bind(
        new Layout(null, StorageFormat.TEXTFILE.withSerde(format.serde()), columns, properties),
        context);
  }
}
