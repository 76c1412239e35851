package dev.skep.planner.plan;

import dev.skep.core.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Looks into plans. */
public final class Plans {
  private Plans() {}

  /** Every term that the node itself evaluates, and every column that it names, in its input. */
  public static List<Term> terms(Plan plan) {
    List<Term> terms = new ArrayList<>();
    switch (plan) {
      case Scan _, SharedScan _, SetOperation _ -> {}
      case InlineRows rows -> rows.rows().forEach(terms::addAll);
      case Filter filter -> terms.add(filter.condition());
      case Project project -> terms.addAll(project.terms());
      case Join join -> terms.add(join.condition());
      case Limit limit -> terms.addAll(columns(limit.order()));
      case Generate generate -> terms.addAll(generate.arguments());
      case Aggregate aggregate -> {
        terms.addAll(aggregate.keys());
        for (Aggregate.Measure measure : aggregate.measures()) {
          terms.addAll(measure.arguments());
          terms.addAll(columns(measure.order()));
        }
      }
      case Windowed windowed -> {
        for (Windowed.Call call : windowed.calls()) {
          terms.addAll(call.arguments());
          terms.addAll(call.partitionBy());
          terms.addAll(columns(call.orderBy()));
        }
      }
      case Script script -> {
        terms.addAll(script.arguments());
        terms.addAll(script.distributeBy());
        terms.addAll(columns(script.order()));
      }
    }
    return terms;
  }

  /** The plans of the subqueries in the node's own terms. */
  public static List<Plan> subqueries(Plan plan) {
    List<Plan> subqueries = new ArrayList<>();
    for (Term term : terms(plan)) {
      Terms.walk(term, part -> Terms.subquery(part).ifPresent(subqueries::add));
    }
    return subqueries;
  }

  /** Visits the node and every node below it, subqueries too. */
  public static void walk(Plan plan, Consumer<Plan> visitor) {
    visitor.accept(plan);
    concat(plan.inputs(), subqueries(plan)).forEach(below -> walk(below, visitor));
  }

  /** The columns of enclosing queries that a correlated plan refers to. */
  public static Set<Column> outerColumns(Plan plan) {
    Set<Column> outer = new LinkedHashSet<>();
    terms(plan).forEach(term -> outer.addAll(Terms.columns(term)));
    for (Plan input : plan.inputs()) {
      input.output().forEach(outer::remove);
    }
    plan.inputs().forEach(input -> outer.addAll(outerColumns(input)));
    return outer;
  }

  /**
   * The same node over other inputs, with each of its terms changed. Columns that it names stay.
   */
  public static Plan replace(Plan plan, List<Plan> inputs, UnaryOperator<Term> change) {
    UnaryOperator<List<Term>> all = terms -> terms.stream().map(change).toList();
    return switch (plan) {
      case Scan _, SharedScan _ -> plan;
      case InlineRows rows -> new InlineRows(rows.output(), rows.rows().stream().map(all).toList());
      case Filter filter -> new Filter(inputs.getFirst(), change.apply(filter.condition()));
      case Project project ->
          new Project(inputs.getFirst(), project.output(), all.apply(project.terms()));
      case Join join ->
          new Join(
              join.kind(),
              inputs.getFirst(),
              inputs.getLast(),
              change.apply(join.condition()),
              join.small());
      case Limit limit ->
          new Limit(inputs.getFirst(), limit.order(), limit.offset(), limit.count());
      case SetOperation set -> new SetOperation(set.kind(), inputs, set.output());
      case Generate generate ->
          new Generate(
              inputs.getFirst(),
              generate.function(),
              all.apply(generate.arguments()),
              generate.generated(),
              generate.outer(),
              generate.position());
      case Aggregate aggregate ->
          new Aggregate(
              inputs.getFirst(),
              aggregate.keys(),
              aggregate.groupingSets(),
              aggregate.measures().stream()
                  .map(
                      measure ->
                          new Aggregate.Measure(
                              measure.output(),
                              measure.function(),
                              all.apply(measure.arguments()),
                              measure.distinct(),
                              measure.order()))
                  .toList());
      case Windowed windowed ->
          new Windowed(
              inputs.getFirst(),
              windowed.calls().stream()
                  .map(
                      call ->
                          new Windowed.Call(
                              call.output(),
                              call.function(),
                              all.apply(call.arguments()),
                              call.partitionBy(),
                              call.orderBy(),
                              call.frame()))
                  .toList());
      case Script script ->
          new Script(
              inputs.getFirst(),
              script.arguments(),
              script.distributeBy(),
              script.order(),
              script.command(),
              script.inputFormat(),
              script.outputFormat(),
              script.results(),
              script.position());
    };
  }

  /** The same node, with its inputs and the plans of the subqueries in its terms changed. */
  public static Plan replace(Plan plan, UnaryOperator<Plan> input, Function<Plan, Plan> subquery) {
    return replace(
        plan,
        plan.inputs().stream().map(input).toList(),
        term -> replaceSubqueries(term, subquery));
  }

  public static Term replaceSubqueries(Term term, Function<Plan, Plan> change) {
    return Terms.replace(term, child -> replaceSubqueries(child, change), change::apply);
  }

  public static <T> List<T> concat(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first.size() + second.size());
    both.addAll(first);
    both.addAll(second);
    return both;
  }

  public static List<Type> types(List<? extends Term> terms) {
    return terms.stream().map(Term::type).toList();
  }

  public static List<Column> columns(List<SortKey> order) {
    return order.stream().map(SortKey::column).toList();
  }
}
