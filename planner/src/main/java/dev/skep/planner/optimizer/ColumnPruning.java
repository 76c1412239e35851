package dev.skep.planner.optimizer;

import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Job;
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
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.planner.plan.Windowed;
import dev.skep.storage.scan.ScanSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Removes the columns that nothing uses, and what only they needed. */
final class ColumnPruning {
  /** For each shared plan, the columns that its readers so far have asked for. */
  private final Map<Integer, Set<Column>> wantedOfShared = new HashMap<>();

  private ColumnPruning() {}

  static Job prune(Job job) {
    ColumnPruning pruning = new ColumnPruning();
    List<Output> outputs =
        job.outputs().stream()
            .map(
                output ->
                    output.on(
                        pruning.prune(
                            output.plan(),
                            new HashSet<>(
                                Plans.concat(output.columns(), Plans.columns(output.order()))))))
            .toList();
    List<Shared> shared = new ArrayList<>();
    for (Shared rows : job.shared().reversed()) {
      Set<Column> wanted = pruning.wantedOfShared.get(rows.id());
      if (wanted != null) {
        shared.add(rows.on(pruning.exactly(rows.plan(), only(rows.plan().output(), wanted))));
      }
    }
    return new Job(shared.reversed(), outputs);
  }

  /** A plan with the same rows, and at least those of its columns that are wanted. */
  private Plan prune(Plan plan, Set<Column> wanted) {
    return switch (plan) {
      case Scan scan -> {
        List<Integer> kept = positions(scan, wanted);
        ScanSpec spec = scan.spec();
        yield new Scan(
            new ScanSpec(
                spec.table(),
                spec.partitions(),
                at(spec.fields(), kept),
                spec.predicates(),
                spec.sample(),
                spec.skippedFiles()),
            at(scan.output(), kept));
      }
      case SharedScan scan -> {
        List<Integer> kept = positions(scan, wanted);
        wantedOfShared
            .computeIfAbsent(scan.id(), _ -> new HashSet<>())
            .addAll(at(scan.sources(), kept));
        yield new SharedScan(scan.id(), at(scan.sources(), kept), at(scan.output(), kept));
      }
      case SetOperation set -> {
        // Only UNION ALL gives the same rows without some of its columns.
        List<Integer> kept =
            positions(
                set,
                set.kind() == SetOperation.Kind.UNION_ALL ? wanted : new HashSet<>(set.output()));
        yield new SetOperation(
            set.kind(),
            set.inputs().stream().map(input -> exactly(input, at(input.output(), kept))).toList(),
            at(set.output(), kept));
      }
      case Project project -> {
        List<Integer> kept = positions(project, wanted);
        yield merged(
            (Project)
                pruneBelow(
                    new Project(
                        project.input(), at(project.output(), kept), at(project.terms(), kept)),
                    Set.of()));
      }
      case Aggregate aggregate ->
          pruneBelow(
              new Aggregate(
                  aggregate.input(),
                  aggregate.keys(),
                  aggregate.groupingSets(),
                  measures(aggregate, wanted)),
              Set.of());
      case Windowed windowed -> {
        List<Windowed.Call> calls =
            windowed.calls().stream().filter(call -> wanted.contains(call.output())).toList();
        yield calls.isEmpty()
            ? prune(windowed.input(), wanted)
            : pruneBelow(new Windowed(windowed.input(), calls), wanted);
      }
      case Generate generate ->
          pruneBelow(
              new Generate(
                  generate.input(),
                  generate.function(),
                  generate.arguments(),
                  generate.generated(),
                  generate.outer(),
                  generate.position().filter(wanted::contains)),
              wanted);
      case Script script ->
          pruneBelow(
              new Script(
                  script.input(),
                  script.arguments(),
                  script.distributeBy(),
                  script.order(),
                  script.command(),
                  script.inputFormat(),
                  script.outputFormat(),
                  script.results(),
                  script.position().filter(wanted::contains)),
              Set.of());
      case InlineRows _, Filter _, Join _, Limit _ -> pruneBelow(plan, wanted);
    };
  }

  /** Prunes the node's inputs to what it passes on and what it uses itself. */
  private Plan pruneBelow(Plan plan, Set<Column> passedOn) {
    Plan node = Plans.replace(plan, plan.inputs(), this::pruneSubqueries);
    Set<Column> wanted = new HashSet<>(passedOn);
    Plans.terms(node).forEach(term -> wanted.addAll(Terms.columns(term)));
    return Plans.replace(
        node,
        node.inputs().stream().map(input -> prune(input, wanted)).toList(),
        UnaryOperator.identity());
  }

  private Term pruneSubqueries(Term term) {
    return Terms.replace(
        term,
        this::pruneSubqueries,
        query ->
            term instanceof Term.Exists ? prune(query, Set.of()) : exactly(query, query.output()));
  }

  private Plan exactly(Plan plan, List<Column> columns) {
    Plan kept = Project.keeping(prune(plan, new HashSet<>(columns)), columns);
    return kept instanceof Project project ? merged(project) : kept;
  }

  /**
   * Joins a projection with the one below it, where that one computes nothing or this one only
   * renames.
   */
  private static Plan merged(Project project) {
    if (!(project.input() instanceof Project below)) {
      return project.terms().equals(project.input().output())
              && project.output().equals(project.terms())
          ? project.input()
          : project;
    }
    boolean belowIsFree =
        below.terms().stream()
            .allMatch(term -> term instanceof Column || term instanceof Term.Literal);
    boolean onlyRenames =
        project.terms().stream().allMatch(Column.class::isInstance)
            && new HashSet<>(project.terms()).size() == project.terms().size();
    if (!(belowIsFree || onlyRenames) || !Plans.subqueries(project).isEmpty()) {
      return project;
    }
    Map<Column, Term> definitions = new HashMap<>();
    IntStream.range(0, below.terms().size())
        .forEach(index -> definitions.put(below.output().get(index), below.terms().get(index)));
    return new Project(
        below.input(),
        project.output(),
        project.terms().stream().map(term -> Terms.substituteColumns(term, definitions)).toList());
  }

  private static List<Aggregate.Measure> measures(Aggregate aggregate, Set<Column> wanted) {
    List<Aggregate.Measure> kept =
        aggregate.measures().stream().filter(measure -> wanted.contains(measure.output())).toList();
    // With no keys, a measure is what makes SQL give its one row.
    return kept.isEmpty() && aggregate.keys().isEmpty()
        ? aggregate.measures().stream().limit(1).toList()
        : kept;
  }

  private static List<Integer> positions(Plan plan, Set<Column> wanted) {
    List<Column> output = plan.output();
    return IntStream.range(0, output.size())
        .filter(index -> wanted.contains(output.get(index)))
        .boxed()
        .toList();
  }

  private static <T> List<T> at(List<T> items, List<Integer> positions) {
    return positions.stream().map(items::get).toList();
  }

  private static List<Column> only(List<Column> columns, Set<Column> wanted) {
    return columns.stream().filter(wanted::contains).toList();
  }
}
