package dev.skep.planner.optimizer;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts shared rows that only one place reads into that place, so that they are not stored. */
final class SingleReaders {
  private final Map<Integer, Plan> inlined = new HashMap<>();

  private SingleReaders() {}

  static Job inline(Job job) {
    Multiset<Integer> readers = HashMultiset.create();
    job.walk(
        plan -> {
          if (plan instanceof SharedScan scan) {
            readers.add(scan.id());
          }
        });
    SingleReaders rewriter = new SingleReaders();
    List<Shared> kept = new ArrayList<>();
    for (Shared shared : job.shared()) {
      Plan plan = rewriter.rewrite(shared.plan());
      if (readers.count(shared.id()) > 1) {
        kept.add(shared.on(plan));
      } else {
        rewriter.inlined.put(shared.id(), plan);
      }
    }
    return new Job(
        kept,
        job.outputs().stream().map(output -> output.on(rewriter.rewrite(output.plan()))).toList());
  }

  private Plan rewrite(Plan plan) {
    if (inlined.isEmpty()) {
      return plan;
    }
    if (plan instanceof SharedScan scan && inlined.containsKey(scan.id())) {
      return new Project(inlined.get(scan.id()), scan.output(), List.copyOf(scan.sources()));
    }
    return Plans.replace(plan, this::rewrite, this::rewrite);
  }
}
