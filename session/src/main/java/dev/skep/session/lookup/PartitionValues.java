package dev.skep.session.lookup;

import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.core.value.Bytes;
import dev.skep.functions.cast.Casts;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.write.PartitionText;
import dev.skep.storage.write.WriteSpec;
import dev.skep.syntax.tree.Expression;

/** Turns a value in a PARTITION clause into the text that names the partition. */
final class PartitionValues {
  static final Setting<Boolean> TYPE_CHECK =
      Setting.ofBoolean("hive.typecheck.on.insert", true)
          .doc(
              "Whether a value in a PARTITION clause must fit its column's type, and is spelled as that type prints.");

  private static final ErrorCode INVALID_PARTITION_VALUE =
      ErrorCode.semantic(
          "INVALID_PARTITION_VALUE",
          10248,
          "Invalid value for the partition column %s of type %s: %s");

  private PartitionValues() {}

  /** For an INT column {@code '01'} names the partition {@code 1}. */
  static String text(Expression value, TableColumn column, StatementContext context) {
    Analyzer analyzer = Analyzers.of(context);
    boolean checked = context.settings().get(TYPE_CHECK);
    if (!checked && value instanceof Expression.Literal literal && literal.type().isNumeric()) {
      return value.span().text();
    }
    Object written = analyzer.constant(value, STRING).value();
    boolean asWritten =
        !checked
            || String.valueOf(written)
                .equals(context.settings().get(WriteSpec.DEFAULT_PARTITION_NAME));
    Object text =
        asWritten
            ? written
            : Casts.cast(
                analyzer.constant(value, column.type()).value(),
                column.type(),
                STRING,
                context.functionContext());
    if (text == null || text.equals(Bytes.EMPTY)) {
      throw INVALID_PARTITION_VALUE.at(
          value.span(), column.name(), column.type(), value.span().text());
    }
    return asWritten ? text.toString() : PartitionText.of(column.type(), text.toString());
  }
}
