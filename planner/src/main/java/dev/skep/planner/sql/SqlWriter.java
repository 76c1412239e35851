package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static java.util.stream.Collectors.joining;

import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Limit;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Script;
import dev.skep.planner.plan.SetOperation;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Windowed;
import dev.skep.planner.sql.Select.Stage;
import dev.skep.planner.sql.Sources.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a plan as one SQL query. Tables and columns are named by number, each node is written
 * once, and a subquery is opened only where the order of SQL's clauses calls for one.
 */
public final class SqlWriter {
  /** Engines add a limit and an offset, so neither may be near the end of a long. */
  private static final long MOST_ROWS = 1L << 61;

  private final Dialect dialect;
  private final Sources sources;
  private final AtomicInteger aliases;
  private final @Nullable TermWriter enclosing;

  private SqlWriter(
      Dialect dialect, Sources sources, AtomicInteger aliases, @Nullable TermWriter enclosing) {
    this.dialect = dialect;
    this.sources = sources;
    this.aliases = aliases;
    this.enclosing = enclosing;
  }

  /**
   * The query's columns have the names of {@link #columnName}. Where none is wanted, it has one.
   */
  public static String write(Output output, Dialect dialect, Sources sources) {
    SqlWriter writer = new SqlWriter(dialect, sources, new AtomicInteger(), null);
    Select select = writer.sorted(output.plan(), output.order());
    return select.giving(writer.terms(select).writeAll(output.columns()));
  }

  public static String columnName(int position) {
    return Select.nameOf(position);
  }

  /** A writer of subqueries, which may read the columns of the select around them. */
  SqlWriter inside(TermWriter around) {
    return new SqlWriter(dialect, sources, aliases, around);
  }

  String query(Plan plan) {
    Select select = select(plan);
    return select.giving(terms(select).writeAll(plan.output()));
  }

  private Select select(Plan plan) {
    return switch (plan) {
      case Scan scan -> from(sources.scan(scan), scan.output());
      case SharedScan scan -> from(sources.shared(scan), scan.output());
      case Script script -> from(sources.script(script), script.output());
      case InlineRows rows -> inline(rows);
      case Filter filter -> filter(filter);
      case Project project -> project(project);
      case Join join -> join(join);
      case Aggregate aggregate -> aggregate(aggregate);
      case Windowed windowed -> windowed(windowed);
      case Limit limit -> limit(limit);
      case SetOperation operation -> setOperation(operation);
      case Generate generate -> generate(generate);
    };
  }

  /** The plan's select, nested in another if it has a clause later than the given one. */
  private Select selectUpTo(Stage stage, Plan plan) {
    Select select = select(plan);
    return select.isPast(stage) ? nest(select, plan.output()) : select;
  }

  private Select nest(Select select, List<Column> columns) {
    return fromQuery(select.giving(terms(select).writeAll(columns)), columns);
  }

  private Select fromQuery(String query, List<Column> columns) {
    return from(new Relation("(" + query + ")", names(columns.size())), columns);
  }

  private Select from(Relation relation, List<Column> columns) {
    String alias = "t" + aliases.incrementAndGet();
    Select select = new Select(relation.sql() + " AS " + alias);
    for (int index = 0; index < columns.size(); index++) {
      select.columns().put(columns.get(index), alias + "." + relation.columnNames().get(index));
    }
    return select;
  }

  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(Select::nameOf).toList();
  }

  private TermWriter terms(Select select) {
    return new TermWriter(this, dialect, select.columns(), enclosing);
  }

  private Select inline(InlineRows rows) {
    return sources
        .inline(rows)
        .map(relation -> from(relation, rows.output()))
        .orElseGet(() -> fromQuery(spelledOut(rows), rows.output()));
  }

  private String spelledOut(InlineRows rows) {
    Select nothing = new Select("");
    TermWriter terms = terms(nothing);
    if (rows.rows().isEmpty()) {
      nothing.where("FALSE");
      return nothing.giving(
          rows.output().stream().map(column -> dialect.literal(column.type(), null)).toList());
    }
    return rows.rows().stream()
        .map(row -> nothing.giving(terms.writeAll(row)))
        .collect(joining(" UNION ALL "));
  }

  private Select filter(Filter filter) {
    Select select = selectUpTo(Stage.FILTERED, filter.input());
    select.where(terms(select).write(filter.condition()));
    return select;
  }

  private Select project(Project project) {
    boolean renames = project.terms().stream().allMatch(Column.class::isInstance);
    Select select = select(project.input());
    // A new name for a computed column would compute it again, and rand() would differ.
    if (select.isPast(Stage.FILTERED)
        && !(renames && Set.copyOf(project.terms()).size() == project.terms().size())) {
      select = nest(select, project.input().output());
    }
    TermWriter terms = terms(select);
    Map<Column, String> columns = new HashMap<>();
    for (int index = 0; index < project.output().size(); index++) {
      Term expression = project.terms().get(index);
      columns.put(project.output().get(index), terms.write(expression));
      renames &= expression instanceof Column column && terms.isLocal(column);
    }
    if (renames) {
      select.columns().putAll(columns);
    } else {
      select.compute(columns);
    }
    return select;
  }

  private Select join(Join join) {
    Select left =
        join.small() == Join.Small.LEFT
            ? small(join.left())
            : selectUpTo(Stage.JOINED, join.left());
    Select right =
        join.small() == Join.Small.RIGHT
            ? small(join.right())
            : selectUpTo(Stage.SOURCE, join.right());
    left.columns().putAll(right.columns());
    left.join(join.kind().name(), right, terms(left).write(join.condition()));
    return left;
  }

  private Select small(Plan side) {
    return fromQuery(dialect.small(query(side)), side.output());
  }

  private Select aggregate(Aggregate aggregate) {
    if (aggregate.output().isEmpty()) {
      return select(InlineRows.SINGLE_ROW);
    }
    Select select = select(aggregate.input());
    // Grouping sets tell keys apart by their SQL, which two names of one column share.
    if (select.isPast(Stage.FILTERED) || aggregate.groupingSets().isPresent()) {
      select = nest(select, aggregate.input().output());
    }
    TermWriter terms = terms(select);
    Map<Column, String> computed = new HashMap<>();
    for (Aggregate.Measure measure : aggregate.measures()) {
      Invocation invocation =
          new Invocation(measure.distinct(), terms.order(measure.order()), null);
      computed.put(
          measure.output(),
          new CallWriter(dialect)
              .aggregate(measure.function(), terms.operands(measure.arguments()), invocation));
    }
    if (aggregate.groupingSets().isPresent()) {
      Aggregate.GroupingSets sets = aggregate.groupingSets().get();
      select.groupBy(
          sets.sets().stream()
              .map(set -> terms.list(set, ", "))
              .collect(joining(", ", "GROUPING SETS (", ")")));
      computed.putAll(groupingColumns(aggregate.keys(), sets, terms));
    } else {
      select.groupBy(
          aggregate.keys().isEmpty()
              ? dialect.oneGroup()
              : String.join(", ", terms.writeAll(aggregate.keys())));
    }
    select.compute(computed);
    return select;
  }

  /** The grouping id, and the keys that no set has, of which SQL knows nothing. */
  private Map<Column, String> groupingColumns(
      List<Column> keys, Aggregate.GroupingSets sets, TermWriter terms) {
    Map<Column, String> columns = new HashMap<>();
    StringJoiner id = new StringJoiner(" + ", "(", ")").setEmptyValue("0");
    for (int index = 0; index < keys.size(); index++) {
      Column key = keys.get(index);
      String bit = dialect.literal(BIGINT, 1L << (keys.size() - 1 - index));
      if (sets.sets().stream().anyMatch(set -> set.contains(key))) {
        id.add("grouping(" + terms.write(key) + ") * " + bit);
      } else {
        id.add(bit);
        columns.put(key, dialect.literal(key.type(), null));
      }
    }
    columns.put(sets.id(), dialect.cast(id.toString(), BIGINT));
    return columns;
  }

  private Select windowed(Windowed windowed) {
    Select select = selectUpTo(Stage.FILTERED, windowed.input());
    WindowWriter windows = new WindowWriter(dialect, terms(select));
    Map<Column, String> computed = new HashMap<>();
    windowed.calls().forEach(call -> computed.put(call.output(), windows.write(call)));
    select.compute(computed);
    return select;
  }

  private Select limit(Limit limit) {
    Select select =
        limit.order().isEmpty()
            ? selectUpTo(Stage.COMPUTED, limit.input())
            : sorted(limit.input(), limit.order());
    select.limit(Math.min(limit.offset(), MOST_ROWS), Math.min(limit.count(), MOST_ROWS));
    return select;
  }

  private Select sorted(Plan plan, List<SortKey> order) {
    if (order.isEmpty()) {
      return select(plan);
    }
    Select select = selectUpTo(Stage.FILTERED, plan);
    select.orderBy(terms(select).order(order));
    return select;
  }

  private Select setOperation(SetOperation operation) {
    String keyword =
        switch (operation.kind()) {
          case UNION_ALL -> " UNION ALL ";
          case INTERSECT -> " INTERSECT ";
          case INTERSECT_ALL -> " INTERSECT ALL ";
          case EXCEPT -> " EXCEPT ";
          case EXCEPT_ALL -> " EXCEPT ALL ";
        };
    StringJoiner inputs = new StringJoiner(keyword);
    for (Plan input : operation.inputs()) {
      inputs.add("(" + query(input) + ")");
    }
    return fromQuery(inputs.toString(), operation.output());
  }

  private Select generate(Generate generate) {
    Select input = selectUpTo(Stage.FILTERED, generate.input());
    TermWriter terms = terms(input);
    List<String> items = new ArrayList<>(terms.writeAll(generate.input().output()));
    items.add(
        dialect.generate(
            generate.function(),
            terms.operands(generate.arguments()),
            generate.outer(),
            generate.position().isPresent()));

    String alias = "t" + aliases.incrementAndGet();
    Select select = new Select("(" + input.giving(items) + ") AS " + alias);
    int passed = items.size() - 1;
    List<Column> output = generate.output();
    for (int index = 0; index < output.size(); index++) {
      String item = alias + "." + Select.nameOf(Math.min(index, passed));
      select
          .columns()
          .put(output.get(index), index < passed ? item : dialect.member(item, index - passed));
    }
    return select;
  }
}
