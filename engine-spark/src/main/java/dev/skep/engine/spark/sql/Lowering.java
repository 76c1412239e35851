package dev.skep.engine.spark.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.INT;

import com.google.common.base.Suppliers;
import dev.skep.core.error.ErrorCode;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundWindow;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.ComparisonOperator;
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
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.planner.plan.Windowed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Says again, in what Spark takes, the parts of a plan that it refuses or answers otherwise. Each
 * node keeps its output. A script's input is left alone, since it is a query of its own.
 */
public final class Lowering {
  /** Up to here a task may hold the rows of ORDER BY … LIMIT on its heap. */
  private static final int MOST_TOP_ROWS = 100_000;

  private final ColumnFactory factory = ColumnFactory.afterAnalysis();

  public Output lower(Output rows) {
    return rows.on(lower(rows.plan()));
  }

  /** The rows with one more column after the wanted ones. */
  public Output append(Output rows, Term term) {
    Hoisting more = new Hoisting(rows.plan(), factory);
    Column column = more.hoist(term);
    return new Output(more.plan(), Plans.concat(rows.columns(), List.of(column)), rows.order());
  }

  private Plan lower(Plan plan) {
    if (plan instanceof Script) {
      return plan;
    }
    Plan node = Plans.replace(plan, this::lower, this::lower);
    Plan lowered =
        switch (node) {
          case Filter _, Project _ -> withPlainSubqueries(node);
          case InlineRows rows ->
              Plans.replace(rows, List.of(), new SubqueryLowering(term -> term)::value);
          case Join join -> join(join);
          case Aggregate aggregate -> withTotalOfNoRows(aggregate(aggregate));
          case Windowed windowed -> windowed(windowed);
          case Generate generate -> {
            Hoisting input = new Hoisting(generate.input(), factory);
            Plan hoisted = Plans.replace(generate, generate.inputs(), input::ifImpure);
            yield Plans.replace(hoisted, List.of(below(input)), term -> term);
          }
          case Limit limit -> limit(limit);
          case Scan _, SharedScan _, SetOperation _, Script _ -> node;
        };
    return Project.keeping(lowered, plan.output());
  }

  private Plan below(Hoisting input) {
    return input.isEmpty() ? input.plan() : withPlainSubqueries(input.plan());
  }

  /** For a filter or a projection. */
  private Plan withPlainSubqueries(Plan node) {
    Hoisting input = new Hoisting(node.inputs().getFirst(), factory);
    SubqueryLowering subqueries = new SubqueryLowering(input::ifImpure);
    Plan rewritten =
        Plans.replace(
            node,
            node.inputs(),
            node instanceof Filter ? subqueries::condition : subqueries::value);
    return Plans.replace(rewritten, List.of(input.plan()), term -> term);
  }

  /**
   * What is random or a subquery is computed on its own side, as the key that scripts spread with
   * {@code if(id IS NULL, rand(), id)} must be. What needs both sides filters an inner join.
   */
  private Plan join(Join join) {
    if (Terms.isPure(join.condition())) {
      return join;
    }
    List<Hoisting> sides = join.inputs().stream().map(side -> new Hoisting(side, factory)).toList();
    List<Term> paired = new ArrayList<>();
    List<Term> afterwards = new ArrayList<>();
    for (Term conjunct : Terms.conjuncts(join.condition())) {
      boolean filters =
          join.kind() == Join.Kind.INNER
              && !Terms.isPure(conjunct)
              && !(conjunct instanceof Term.Comparison(var operator, Term left, Term right)
                  && operator == ComparisonOperator.EQUAL
                  && sideOf(left, join).isPresent()
                  && sideOf(right, join).isPresent()
                  && !sideOf(left, join).equals(sideOf(right, join)));
      if (filters) {
        afterwards.add(conjunct);
      } else {
        paired.add(onItsSide(conjunct, join, sides));
      }
    }
    Plan joined =
        Plans.replace(join, sides.stream().map(this::below).toList(), _ -> Terms.and(paired));
    return afterwards.isEmpty()
        ? joined
        : withPlainSubqueries(new Filter(joined, Terms.and(afterwards)));
  }

  private static Term onItsSide(Term term, Join join, List<Hoisting> sides) {
    if (Terms.isPure(term)) {
      return term;
    }
    OptionalInt side = sideOf(term, join);
    if (side.isPresent()) {
      return sides.get(side.getAsInt()).hoist(term);
    }
    if (Terms.subquery(term).isPresent()) {
      throw ErrorCode.NOT_SUPPORTED.of("a subquery over both sides of an outer join on Spark");
    }
    return Terms.replaceChildren(term, child -> onItsSide(child, join, sides));
  }

  private static OptionalInt sideOf(Term term, Join join) {
    Set<Column> needed = Terms.columns(term);
    return IntStream.of(0, 1)
        .filter(side -> join.inputs().get(side).output().containsAll(needed))
        .findFirst();
  }

  /** Spark's aggregates take no order, and see distinct values in none. */
  private Aggregate aggregate(Aggregate aggregate) {
    Hoisting input = new Hoisting(aggregate.input(), factory);
    List<Aggregate.Measure> measures = new ArrayList<>();
    for (Aggregate.Measure measure : aggregate.measures()) {
      List<Term> arguments = input.ifImpure(measure.arguments());
      BoundAggregate function = measure.function();
      boolean arranged =
          !measure.order().isEmpty() || (measure.distinct() && function.orderSensitive());
      measures.add(
          new Aggregate.Measure(
              measure.output(),
              arranged
                  ? ArrangedRows.around(function, measure.order(), measure.distinct())
                  : function,
              Plans.concat(arguments, Plans.columns(measure.order())),
              measure.distinct() && !arranged,
              List.of()));
    }
    return new Aggregate(below(input), aggregate.keys(), aggregate.groupingSets(), measures);
  }

  /**
   * The empty grouping set has a row even where the input has none, which Spark leaves out. Such a
   * row is added, and dropped if it meets a real one: asking the input would compute it twice.
   */
  private Plan withTotalOfNoRows(Aggregate aggregate) {
    List<List<Column>> sets =
        aggregate.groupingSets().map(Aggregate.GroupingSets::sets).orElse(List.of());
    int totals = Collections.frequency(sets, List.of());
    if (totals == 0) {
      return aggregate;
    }
    List<Term> total = new ArrayList<>();
    aggregate.keys().forEach(key -> total.add(Terms.nullOf(key.type())));
    total.add(new Term.Literal(BIGINT, -1L >>> 1 >>> (Long.SIZE - 1 - aggregate.keys().size())));
    for (Aggregate.Measure measure : aggregate.measures()) {
      BoundAggregate function = measure.function();
      total.add(new Term.Literal(function.returnType(), function.newAccumulator().result()));
    }
    total.add(new Term.Literal(INT, 1));
    Hoisting real = new Hoisting(aggregate, factory);
    Column added = real.hoist(new Term.Literal(INT, 0));
    List<Column> columns = real.plan().output();
    Plan all =
        new SetOperation(
            SetOperation.Kind.UNION_ALL,
            List.of(real.plan(), new InlineRows(columns, Collections.nCopies(totals, total))),
            columns);
    List<Column> group = aggregate.output().subList(0, aggregate.keys().size() + 1);
    return ranked(all, BoundWindow.Operation.RANK, group, List.of(SortKey.ascending(added)), 1, 1);
  }

  /** Spark ranks only in an order, and has no DISTINCT over a window. */
  private Plan windowed(Windowed windowed) {
    Hoisting input = new Hoisting(windowed.input(), factory);
    Supplier<SortKey> noOrder = Suppliers.memoize(() -> SortKey.ascending(input.hoist(Term.TRUE)));
    List<Windowed.Call> calls = new ArrayList<>();
    for (Windowed.Call call : windowed.calls()) {
      calls.add(
          new Windowed.Call(
              call.output(),
              call.function()
                          instanceof Windowed.Aggregating(BoundAggregate function, boolean distinct)
                      && distinct
                  ? new Windowed.Aggregating(ArrangedRows.around(function, List.of(), true), false)
                  : call.function(),
              input.ifImpure(call.arguments()),
              call.partitionBy(),
              call.orderBy().isEmpty() ? List.of(noOrder.get()) : call.orderBy(),
              call.frame()));
    }
    return new Windowed(below(input), calls);
  }

  /**
   * Scripts add a huge LIMIT to an ORDER BY to please Hive's strict mode, and Spark would make room
   * for that many rows in each task. Numbering the rows spills instead. Spark counts them in an
   * int, as Hive does.
   */
  private Plan limit(Limit limit) {
    long offset = Math.min(limit.offset(), Integer.MAX_VALUE - 2);
    long count = Math.min(limit.count(), Integer.MAX_VALUE - 1 - offset);
    if (limit.order().isEmpty() || offset + count <= MOST_TOP_ROWS) {
      return new Limit(limit.input(), limit.order(), offset, count);
    }
    return ranked(
        limit.input(),
        BoundWindow.Operation.ROW_NUMBER,
        List.of(),
        limit.order(),
        (int) offset + 1,
        (int) (offset + count));
  }

  /** The rows whose number in their group lies from the first to the last. */
  private Plan ranked(
      Plan input,
      BoundWindow.Operation ranking,
      List<Column> group,
      List<SortKey> order,
      int first,
      int last) {
    Column number = factory.create("number", INT);
    Windowed.Call numbering =
        new Windowed.Call(
            number,
            new Windowed.Positional(new BoundWindow(ranking, List.of(), INT), false),
            List.of(),
            group,
            order,
            Windowed.Frame.WHOLE_PARTITION);
    return new Filter(
        new Windowed(input, List.of(numbering)),
        new Term.Between(number, new Term.Literal(INT, first), new Term.Literal(INT, last)));
  }
}
