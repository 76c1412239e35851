package dev.skep.session.query;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.catalog.Table;
import dev.skep.planner.explain.PlanStep;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Scan;
import dev.skep.storage.scan.ScanSpec;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The forms of EXPLAIN that programs read. */
final class ExplainJson {
  private interface Members {
    void write(JsonGenerator json) throws IOException;
  }

  private ExplainJson() {}

  /** {@code EXPLAIN FORMATTED}. */
  static String plan(List<PlanStep> steps) {
    return document(json -> writeSteps("plan", steps, json));
  }

  /** {@code EXPLAIN DEPENDENCY}, in Hive's layout. */
  static String dependencies(List<Table> tables, Job job) {
    Set<String> partitions = new TreeSet<>();
    job.walk(
        plan -> {
          if (plan instanceof Scan(ScanSpec spec, var _)) {
            spec.partitions()
                .forEach(
                    partition ->
                        partitions.add(
                            name(spec.table())
                                + "@"
                                + spec.table().partitionName(partition.values())));
          }
        });
    return document(
        json -> {
          json.writeArrayFieldStart("input_tables");
          for (Table table : tables) {
            json.writeStartObject();
            json.writeStringField("tablename", name(table));
            json.writeStringField(
                "tabletype", table.isView() ? "VIRTUAL_VIEW" : table.kind() + "_TABLE");
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeArrayFieldStart("input_partitions");
          for (String partition : partitions) {
            json.writeStartObject();
            json.writeStringField("partitionName", partition);
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  private static void writeSteps(String field, List<PlanStep> steps, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (PlanStep step : steps) {
      json.writeStartObject();
      json.writeStringField("step", step.name());
      for (Map.Entry<String, String> detail : step.details().entrySet()) {
        json.writeStringField(detail.getKey(), detail.getValue());
      }
      writeSteps("inputs", step.inputs(), json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static String name(Table table) {
    return table.name().database() + "@" + table.name().name();
  }

  private static String document(Members members) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      members.write(json);
      json.writeEndObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
