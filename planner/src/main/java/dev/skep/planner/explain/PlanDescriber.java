package dev.skep.planner.explain;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.skep.catalog.Table;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SetOperation;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Windowed;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.storage.scan.TableScan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Puts plans into words. */
public final class PlanDescriber {
  private final TermPrinter terms;
  private final StorageContext storage;
  private final boolean extended;

  /** An extended description also lists every partition, and counts the files to be read. */
  public PlanDescriber(StorageContext storage, boolean extended) {
    this.terms = new TermPrinter(storage.zone());
    this.storage = storage;
    this.extended = extended;
  }

  public PlanStep describe(Shared shared) {
    return new PlanStep(
        "Compute once #" + shared.id() + " " + shared.name(),
        Map.of(),
        List.of(describe(shared.plan())));
  }

  /** The rows, under the name of where they go. */
  public PlanStep describe(String destination, Output output) {
    return new PlanStep(
        destination,
        details("columns", terms.list(output.columns()), "order", terms.order(output.order())),
        List.of(describe(output.plan())));
  }

  private PlanStep describe(Plan plan) {
    List<PlanStep> inputs = new ArrayList<>(plan.inputs().stream().map(this::describe).toList());
    Plans.subqueries(plan)
        .forEach(query -> inputs.add(new PlanStep("Subquery", Map.of(), List.of(describe(query)))));
    return switch (plan) {
      case Scan scan -> new PlanStep("Scan " + scan.spec().table().name(), scan(scan), inputs);
      case SharedScan scan ->
          new PlanStep("Read #" + scan.id(), details("columns", terms.list(scan.output())), inputs);
      case InlineRows rows ->
          new PlanStep("Values", details("rows", String.valueOf(rows.rows().size())), inputs);
      case Filter filter ->
          new PlanStep("Filter " + terms.print(filter.condition()), Map.of(), inputs);
      case Project project -> new PlanStep("Select " + selected(project), Map.of(), inputs);
      case Join join ->
          new PlanStep("Join " + join.kind(), details("on", terms.print(join.condition())), inputs);
      case SetOperation set -> new PlanStep(set.kind().name().replace('_', ' '), Map.of(), inputs);
      case Aggregate aggregate -> new PlanStep("Aggregate", aggregate(aggregate), inputs);
      case Windowed windowed ->
          new PlanStep(
              "Window " + windowed.calls().stream().map(this::window).collect(joining(", ")),
              Map.of(),
              inputs);
      case Limit limit ->
          new PlanStep(
              "Limit " + limit.count(),
              details(
                  "offset",
                  limit.offset() == 0 ? "" : String.valueOf(limit.offset()),
                  "order",
                  terms.order(limit.order())),
              inputs);
      case Generate generate ->
          new PlanStep(
              "Lateral view "
                  + (generate.outer() ? "outer " : "")
                  + generate.function().signature().name()
                  + "("
                  + terms.list(generate.arguments())
                  + ")",
              details("columns", terms.list(generate.generated())),
              inputs);
      case Script script ->
          new PlanStep(
              "Transform " + script.command(),
              details(
                  "input",
                  terms.list(script.arguments()),
                  "order",
                  terms.order(script.order()),
                  "columns",
                  terms.list(script.results())),
              inputs);
    };
  }

  private Map<String, String> scan(Scan scan) {
    ScanSpec spec = scan.spec();
    Table table = spec.table();
    Map<String, String> details =
        details("columns", scan.output().isEmpty() ? "none" : terms.list(scan.output()));
    if (table.isPartitioned()) {
      List<String> names =
          Lists.transform(spec.partitions(), partition -> table.partitionName(partition.values()));
      details.put(
          "partitions",
          names.isEmpty()
              ? "none"
              : extended ? String.join(", ", names) : TermPrinter.abridged(names));
    }
    if (!spec.predicates().isEmpty()) {
      details.put(
          "may skip data by",
          spec.predicates().stream()
              .map(predicate -> table.columns().get(predicate.column()).name())
              .distinct()
              .collect(joining(", ")));
    }
    if (!spec.skippedFiles().isEmpty()) {
      details.put("files skipped by index", String.valueOf(spec.skippedFiles().size()));
    }
    if (extended && StorageHandlers.isHandled(table)) {
      details.put("regions", String.valueOf(TableScan.plan(spec, storage).splits().size()));
    } else if (extended) {
      List<FileStatus> files = TableScan.plan(spec, storage).files();
      details.put("location", table.storage().location());
      details.put(
          "files",
          files.size() + " of " + files.stream().mapToLong(FileStatus::size).sum() + " bytes");
    }
    return details;
  }

  private String selected(Project project) {
    return IntStream.range(0, project.terms().size())
        .mapToObj(
            index -> {
              String text = terms.print(project.terms().get(index));
              String name = project.output().get(index).name();
              return text.equals(name) ? name : text + " AS " + name;
            })
        .collect(joining(", "));
  }

  private Map<String, String> aggregate(Aggregate aggregate) {
    return details(
        "keys", terms.list(aggregate.keys()),
        "grouping sets",
            aggregate.groupingSets().stream()
                .flatMap(sets -> sets.sets().stream())
                .map(set -> "(" + terms.list(set) + ")")
                .collect(joining(", ")),
        "functions", aggregate.measures().stream().map(this::measure).collect(joining(", ")));
  }

  private String measure(Aggregate.Measure measure) {
    String order = measure.order().isEmpty() ? "" : " ORDER BY " + terms.order(measure.order());
    return measure.function().signature().name()
        + "("
        + (measure.distinct() ? "DISTINCT " : "")
        + (measure.arguments().isEmpty() ? "*" : terms.list(measure.arguments()))
        + order
        + ")";
  }

  private String window(Windowed.Call call) {
    String partition =
        call.partitionBy().isEmpty() ? "" : "PARTITION BY " + terms.list(call.partitionBy());
    String order = call.orderBy().isEmpty() ? "" : " ORDER BY " + terms.order(call.orderBy());
    return call.output().name()
        + "("
        + terms.list(call.arguments())
        + ") OVER ("
        + (partition + order).strip()
        + ")";
  }

  /** Labels and texts in turn. Those with no text are left out. */
  private static Map<String, String> details(String... labelsAndTexts) {
    Map<String, String> details = new LinkedHashMap<>();
    for (int index = 0; index < labelsAndTexts.length; index += 2) {
      if (!labelsAndTexts[index + 1].isEmpty()) {
        details.put(labelsAndTexts[index], labelsAndTexts[index + 1]);
      }
    }
    return details;
  }
}
