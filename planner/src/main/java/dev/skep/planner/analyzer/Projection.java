package dev.skep.planner.analyzer;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the terms that a node needs as columns, and computes them beside its input's. */
final class Projection {
  private final Analysis analysis;
  private final Plan input;
  private final Set<Column> available;
  private final Map<Term, Column> reusable = new HashMap<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<Term> terms = new ArrayList<>();

  Projection(Analysis analysis, Plan input) {
    this.analysis = analysis;
    this.input = input;
    this.available = new HashSet<>(input.output());
  }

  /** A column that holds the term's value: one that is there already, where possible. */
  Column columnFor(Term term) {
    if (term instanceof Column column && available.contains(column)) {
      return column;
    }
    return reusable.computeIfAbsent(term, _ -> add("key", term));
  }

  /** A new column that holds the term's value. */
  Column add(String name, Term term) {
    Column column = analysis.newColumn(name, term.type());
    columns.add(column);
    terms.add(term);
    return column;
  }

  Plan plan() {
    if (columns.isEmpty()) {
      return input;
    }
    List<Column> passed = input.output();
    return new Project(input, Plans.concat(passed, columns), Plans.concat(passed, terms));
  }
}
