package dev.skep.planner.analyzer;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.planner.SemanticErrors.DUPLICATE_COLUMN;

import dev.skep.catalog.StorageFormat;
import dev.skep.core.type.PrimitiveType;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SortKey;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.syntax.tree.Text;
import dev.skep.syntax.tree.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Analyses TRANSFORM, MAP and REDUCE. */
final class TransformAnalyzer {
  /** Writes nested values as JSON. */
  private static final String TO_SCRIPT = "org.apache.hadoop.hive.serde2.DelimitedJSONSerDe";

  private final Analysis analysis;

  TransformAnalyzer(Analysis analysis) {
    this.analysis = analysis;
  }

  /** What the script makes of the visible columns. */
  Rows transform(Rows input, Transform transform) {
    analysis.context().rights().checkScript();
    List<Column> results = results(transform);
    Arrangement arrangement = input.arrangement();
    Column position = analysis.newColumn("position", PrimitiveType.BIGINT);
    Plan script =
        new Script(
            input.plan(),
            input.columns(),
            arrangement.distribution(),
            arrangement.order(),
            transform.command().value(),
            format(transform.inputFormat(), transform.recordWriter(), TO_SCRIPT, false),
            format(
                transform.outputFormat(),
                transform.recordReader(),
                StorageFormat.LAZY_SIMPLE_SERDE,
                transform.columns().isEmpty()),
            results,
            Optional.of(position));
    Rows rows = Rows.of(script, results);
    return arrangement.order().isEmpty()
        ? rows
        : rows.arranged(
            new Arrangement(
                List.of(), List.of(SortKey.ascending(position)), arrangement.requested()));
  }

  private List<Column> results(Transform transform) {
    if (transform.columns().isEmpty()) {
      return List.of(analysis.newColumn("key", STRING), analysis.newColumn("value", STRING));
    }
    Set<String> names = new HashSet<>();
    List<Column> results = new ArrayList<>();
    for (ColumnDefinition column : transform.columns()) {
      if (!names.add(column.name().name())) {
        throw DUPLICATE_COLUMN.at(column.name().span(), column.name());
      }
      results.add(analysis.newColumn(column.name().name(), column.type()));
    }
    return results;
  }

  private static Script.RowFormat format(
      @Nullable RowFormat written,
      @Nullable Text handler,
      String defaultSerde,
      boolean lastColumnTakesRest) {
    Optional<String> recordHandler = Optional.ofNullable(handler).map(Text::value);
    if (written instanceof RowFormat.SerDe serde) {
      return new Script.RowFormat(serde.className().value(), serde.properties(), recordHandler);
    }
    Map<String, String> properties = new LinkedHashMap<>();
    if (written instanceof RowFormat.Delimited delimited) {
      properties.putAll(delimited.serdeProperties());
    } else {
      properties.put("field.delim", "\t");
    }
    if (lastColumnTakesRest) {
      properties.put("serialization.last.column.takes.rest", "true");
    }
    return new Script.RowFormat(
        written == null ? defaultSerde : StorageFormat.LAZY_SIMPLE_SERDE,
        properties,
        recordHandler);
  }
}
