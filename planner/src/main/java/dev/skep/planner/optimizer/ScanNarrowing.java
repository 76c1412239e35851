package dev.skep.planner.optimizer;

import com.google.common.collect.Lists;
import dev.skep.planner.StrictCheck;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Fence;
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
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.index.FileIndex;
import dev.skep.storage.scan.ScanSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Carries each filter's {@link Demand} down to the scans, which choose partitions and skip data by
 * it.
 */
final class ScanNarrowing {
  private final PartitionPruner partitions;
  private final StorageContext storage;

  /** For each shared plan, what each of its readers so far demands. */
  private final Map<Integer, List<Term>> demandedOfShared = new HashMap<>();

  ScanNarrowing(PartitionPruner partitions, StorageContext storage) {
    this.partitions = partitions;
    this.storage = storage;
  }

  Job narrow(Job job) {
    List<Output> outputs =
        job.outputs().stream().map(output -> output.on(narrow(output.plan()))).toList();
    List<Shared> shared = new ArrayList<>();
    for (Shared rows : job.shared().reversed()) {
      Term anyReader =
          Terms.or(
              demandedOfShared.getOrDefault(rows.id(), List.of()).stream().distinct().toList());
      shared.add(
          rows.on(
              narrow(
                  isWorthFiltering(anyReader) ? new Filter(rows.plan(), anyReader) : rows.plan())));
    }
    return new Job(shared.reversed(), outputs);
  }

  private Plan narrow(Plan plan) {
    return narrow(plan, Demand.NONE);
  }

  private Plan narrow(Plan plan, Demand wider) {
    Demand demand = wider.conjuncts().isEmpty() ? wider : wider.on(plan.output());
    if (plan instanceof Scan scan) {
      ScanSpec spec = scan.spec();
      ScanSpec narrowed =
          new ScanSpec(
              spec.table(),
              partitions.choose(scan, demand),
              spec.fields(),
              ColumnPredicates.of(scan, demand),
              spec.sample(),
              spec.skippedFiles());
      return new Scan(FileIndex.narrow(narrowed, storage), scan.output());
    }
    if (plan instanceof SharedScan scan) {
      demandedOfShared
          .computeIfAbsent(scan.id(), _ -> new ArrayList<>())
          .add(demand.translated(scan.output(), scan.sources()).condition());
      return scan;
    }
    List<Demand> demands = ofInputs(plan, demand);
    List<Plan> inputs =
        IntStream.range(0, demands.size())
            .mapToObj(index -> narrow(plan.inputs().get(index), demands.get(index)))
            .toList();
    return Plans.replace(plan, inputs, term -> Plans.replaceSubqueries(term, this::narrow));
  }

  private List<Demand> ofInputs(Plan plan, Demand demand) {
    return switch (plan) {
      case Scan _, SharedScan _, InlineRows _ -> List.of();
      case Limit _, Script _ -> List.of(Demand.NONE);
      case Generate _ -> List.of(demand);
      case Filter filter -> List.of(demand.and(filter.condition()));
      // Shared rows are filtered by their readers' demands, which would thus get behind the fence.
      case Project gate when Fence.isGate(gate) && readsShared(gate) -> List.of(Demand.NONE);
      case Project project -> List.of(demand.translated(project.output(), project.terms()));
      case SetOperation set ->
          set.inputs().stream()
              .map(input -> demand.translated(set.output(), input.output()))
              .toList();
      case Aggregate aggregate ->
          List.of(
              onWholeGroups(
                  demand,
                  aggregate.keys(),
                  aggregate.groupingSets().map(Aggregate.GroupingSets::sets).orElse(List.of())));
      case Windowed windowed ->
          List.of(
              onWholeGroups(
                  demand,
                  windowed.calls().getFirst().partitionBy(),
                  Lists.transform(windowed.calls(), Windowed.Call::partitionBy)));
      case Join join -> {
        JoinDemands demands = new JoinDemands(join, demand);
        if (StrictCheck.CARTESIAN_PRODUCT.isOn(storage.settings()) && demands.isCartesian()) {
          StrictCheck.CARTESIAN_PRODUCT.refuse(
              storage.settings(), "no equality joins the two sides");
        }
        yield List.of(demands.ofLeft(), demands.ofRight());
      }
    };
  }

  private static boolean readsShared(Plan plan) {
    return plan instanceof SharedScan
        || plan.inputs().stream().anyMatch(ScanNarrowing::readsShared);
  }

  /**
   * The part of a demand that keeps or drops whole groups, whichever of the sets of keys forms
   * them.
   */
  private static Demand onWholeGroups(Demand demand, List<Column> keys, List<List<Column>> sets) {
    return demand.on(
        keys.stream()
            .filter(
                key ->
                    JoinDemands.isIdentity(key.type())
                        && sets.stream().allMatch(set -> set.contains(key)))
            .toList());
  }

  /**
   * A chain of WITH queries that each read the last one twice would double the condition each time.
   */
  private static boolean isWorthFiltering(Term condition) {
    return !condition.equals(Term.TRUE) && connectives(condition) <= 1000;
  }

  private static int connectives(Term term) {
    return term instanceof Term.And || term instanceof Term.Or
        ? 1 + Terms.children(term).stream().mapToInt(ScanNarrowing::connectives).sum()
        : 0;
  }
}
