package dev.skep.engine.spark.sql;

import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import java.util.ArrayList;
import java.util.List;

/** Computes terms in a projection over a plan, for a node that may only name their values. */
final class Hoisting {
  private final Plan input;
  private final ColumnFactory factory;
  private final List<Column> columns;
  private final List<Term> terms;

  Hoisting(Plan input, ColumnFactory factory) {
    this.input = input;
    this.factory = factory;
    columns = new ArrayList<>(input.output());
    terms = new ArrayList<>(input.output());
  }

  Column hoist(Term term) {
    terms.add(term);
    columns.add(factory.create("hoisted", term.type()));
    return columns.getLast();
  }

  /** Spark takes a subquery or a random value only in a projection or a filter. */
  Term ifImpure(Term term) {
    return Terms.isPure(term) ? term : hoist(term);
  }

  List<Term> ifImpure(List<Term> all) {
    return all.stream().map(this::ifImpure).toList();
  }

  boolean isEmpty() {
    return columns.size() == input.output().size();
  }

  /** The input with all that has been hoisted so far. */
  Plan plan() {
    return isEmpty() ? input : new Project(input, columns, terms);
  }
}
