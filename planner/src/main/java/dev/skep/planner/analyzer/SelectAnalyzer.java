package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.ALIAS_OUT_OF_REACH;
import static dev.skep.planner.SemanticErrors.COLUMN_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;
import static dev.skep.planner.SemanticErrors.MISPLACED_TABLE_FUNCTION;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.functions.Declaration;
import dev.skep.planner.analyzer.ExpressionAnalyzer.Clause;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.GroupBy;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Transform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Analyses one SELECT, from the rows of its FROM to those that ORDER BY and its kin arrange. */
final class SelectAnalyzer {
  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final Query.Select select;
  private final Scope outer;
  private final List<NamedColumn> input;
  private final Scope scope;
  private final ExpressionAnalyzer perRow;
  private final List<SelectList.Item> items;
  private final Grouping grouping;
  private final Windows windows;
  private final RandomItems randomItems;
  private final ExpressionAnalyzer expressions;

  SelectAnalyzer(QueryAnalyzer queries, Query.Select select, Rows from, Scope outer) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.select = select;
    this.outer = outer;
    this.input = from.names();
    Scope whole = outer.with(input);
    this.scope = whole.preferringFirst();
    this.perRow = queries.expressions(scope);
    Expression where = select.where();
    Rows joined = MapJoins.mark(from, select.mapJoined(), analysis.settings());
    Rows filtered =
        where == null ? joined : filter(joined, beforeSelect("WHERE", () -> perRow.filter(where)));
    this.items = generator().isPresent() ? List.of() : items(whole);
    analysis.shorthands().addAll(select.items(), items);
    this.grouping = new Grouping(analysis, filtered, perRow, groupKeys());
    this.windows = new Windows(analysis, select.windows(), grouping, perRow);
    this.randomItems = new RandomItems(analysis, select, grouping);
    this.expressions =
        perRow
            .in(new Clause(grouping, windows, true))
            .in((grouping.isActive() ? scope : whole).preferring(keysByName()));
  }

  Rows analyze() {
    Optional<Expression.Call> generator = generator();
    if (generator.isPresent()) {
      return arrange(generate(generator.get()));
    }
    if (select.having() != null) {
      // Where there is a HAVING, Hive's windows see the aliases that it sees.
      windows.findNamesIn(overGroups(this::value));
    }
    ResultColumns result =
        ResultColumns.of(items, items.stream().map(this::value).toList(), analysis);
    Filters filters = filters(result.terms());
    Transform transform = select.transform();
    if (transform == null) {
      return arranged(result, filters);
    }
    Rows arguments = distinctIfAsked(project(result, filters));
    return arrange(new TransformAnalyzer(analysis).transform(arguments, transform));
  }

  /** ORDER BY can add aggregates and windows, so it is analysed before anything is planned. */
  private Rows arranged(ResultColumns result, Filters filters) {
    List<NamedColumn> names = result.unambiguous();
    // Over groups, Hive still knows a renamed key as a: SELECT a AS x … GROUP BY a SORT BY a.
    Scope former =
        select.distinct() || grouping.isActive() ? outer.with(result.formerNames(input)) : outer;
    OrderingAnalyzer ordering =
        new OrderingAnalyzer(
            queries,
            select.ordering(),
            result.names(),
            former.with(Plans.concat(names, result.qualified(input))));
    List<Term> orderBy =
        ordering.orderBy(expressions.in(scope.preferring(keysByName()).with(names)));
    Rows rows = distinctIfAsked(project(result, filters));
    List<Term> keys = new ArrayList<>();
    for (Term key : orderBy) {
      Expression written = select.ordering().orderBy().get(keys.size()).key();
      keys.add(select.distinct() ? result.rewrite(key, written) : grouping.rewrite(key, written));
    }
    return ordering.apply(rows, keys);
  }

  private List<SelectList.Item> items(Scope whole) {
    List<SelectList.Item> all = SelectList.expand(select.items(), whole, analysis.settings());
    return all.stream().anyMatch(item -> item.written() instanceof Expression.Cast)
            && passesTableRows()
        ? GeneratedNames.afterCastColumns(all, whole, analysis.settings())
        : all;
  }

  private boolean passesTableRows() {
    // Only a table has virtual columns: a view or a WITH query has none.
    return select.from() instanceof Relation.Table
        && input.stream().anyMatch(name -> name.visibility() == NamedColumn.Visibility.UNLISTED)
        && select.groupBy() == null
        && !select.distinct()
        && select.items().stream().noneMatch(item -> spansRows(item.expression()));
  }

  private Term value(SelectList.Item item) {
    return randomItems.standFor(item, item.analyze(expressions));
  }

  /** The conditions of HAVING and QUALIFY, over the input. */
  private record Filters(Term having, Term qualify) {}

  private Filters filters(List<Term> terms) {
    Expression having = select.having();
    Expression qualify = select.qualify();
    Function<SelectList.Item, Term> values = item -> terms.get(items.indexOf(item));
    return new Filters(
        having == null ? Term.TRUE : having(having, values),
        qualify == null
            ? Term.TRUE
            : expressions.in(scope.withAliases(aliases(values))).condition(qualify));
  }

  /** The aliased items, of those to which {@code meaning} gives one. */
  private Map<String, Term> aliases(Function<SelectList.Item, ? extends @Nullable Term> meaning) {
    Map<String, Term> aliases = new HashMap<>();
    items.stream()
        .filter(SelectList.Item::aliased)
        .forEach(item -> aliases.computeIfAbsent(item.name(), _ -> meaning.apply(item)));
    return aliases;
  }

  /**
   * In HAVING an alias hides a column of the input, unless the groups are by that column. Windows
   * come after it, so their aliases mean nothing yet.
   */
  private Scope overGroups(Function<SelectList.Item, Term> values) {
    Map<String, Term> visible = aliases(item -> item.hasWindow() ? null : values.apply(item));
    visible.putAll(keysByName());
    return scope.preferring(visible);
  }

  /** Over the groups, a name that two joined tables have is not ambiguous if only one is a key. */
  private Map<String, Term> keysByName() {
    Map<String, Term> keys = new HashMap<>();
    Set<String> repeated = new HashSet<>();
    for (NamedColumn name : scope.listed(null)) {
      if (grouping.isKey(name.column()) && keys.put(name.name(), name.column()) != null) {
        repeated.add(name.name());
      }
    }
    keys.keySet().removeAll(repeated);
    return keys;
  }

  private Term having(Expression having, Function<SelectList.Item, Term> values) {
    Term condition =
        perRow.in(new Clause(grouping, null, true)).in(overGroups(values)).condition(having);
    if (!grouping.isActive()) {
      throw INVALID_CLAUSE.at(having.span(), "HAVING specified without GROUP BY");
    }
    return condition;
  }

  private Optional<GroupKeys> groupKeys() {
    GroupBy clause = select.groupBy();
    if (clause != null) {
      return Optional.of(GroupKeys.analyze(clause, this::groupKey));
    }
    // To a HAVING, SELECT DISTINCT is a GROUP BY of the whole select list.
    if (select.distinct()
        && select.having() != null
        && items.stream().noneMatch(item -> spansRows(item.written()))) {
      return Optional.of(
          new GroupKeys(
              items.stream().map(item -> item.analyze(perRow)).distinct().toList(),
              Optional.empty()));
    }
    return Optional.empty();
  }

  private boolean spansRows(Expression expression) {
    return (expression instanceof Expression.Call call
            && (call.over() != null
                || perRow.declaration(call).orElse(null) instanceof Declaration.Aggregate))
        || expression.children().stream().anyMatch(this::spansRows);
  }

  private Term groupKey(Expression key) {
    Optional<SelectList.Item> meant =
        Positions.find(key, items, Positions.IN_GROUP_BY, analysis.settings());
    meant.ifPresent(item -> analysis.shorthands().add(key, item));
    return meant
        .map(item -> item.analyze(perRow))
        .orElseGet(() -> beforeSelect("GROUP BY", () -> perRow.analyze(key)));
  }

  /** Analyses a clause that does not see the select list, and says so to one who thinks it does. */
  private Term beforeSelect(String clause, Supplier<Term> analysis) {
    try {
      return analysis.get();
    } catch (SkepException failure) {
      String name = failure.span().map(Span::text).orElse("");
      if (failure.code().equals(COLUMN_NOT_FOUND)
          && select.items().stream()
              .flatMap(item -> item.aliases().stream())
              .anyMatch(alias -> alias.name().equalsIgnoreCase(name))) {
        throw ALIAS_OUT_OF_REACH.at(failure.span().orElseThrow(), name, clause);
      }
      throw failure;
    }
  }

  /** The select list's columns, beside those below it, which ORDER BY may still need. */
  private Rows project(ResultColumns result, Filters filters) {
    List<Term> terms = result.terms();
    Rows input = groupedAndWindowed(filters);
    List<Term> values =
        IntStream.range(0, terms.size())
            .mapToObj(index -> grouping.rewrite(terms.get(index), items.get(index).written()))
            .toList();
    List<Column> below = input.plan().output();
    Plan plan =
        new Project(
            input.plan(), Plans.concat(below, result.columns()), Plans.concat(below, values));
    return input.on(plan).named(result.names());
  }

  private Rows groupedAndWindowed(Filters filters) {
    Rows groups =
        filter(
            randomItems.beforeHaving(grouping.rows()), rewrite(filters.having(), select.having()));
    return filter(
        randomItems.beforeQualify(windows.over(groups)),
        rewrite(filters.qualify(), select.qualify()));
  }

  private Term rewrite(Term condition, @Nullable Expression written) {
    return written == null ? condition : grouping.rewrite(condition, written);
  }

  private Optional<Expression.Call> generator() {
    return select.items().size() == 1
            && select.transform() == null
            && select.items().getFirst().expression() instanceof Expression.Call call
            && perRow.declaration(call).orElse(null) instanceof Declaration.Table
        ? Optional.of(call)
        : Optional.empty();
  }

  private Rows generate(Expression.Call call) {
    if (select.groupBy() != null) {
      throw MISPLACED_TABLE_FUNCTION.at(call.span(), call.function());
    }
    List<Term> arguments = expressions.arguments(call.arguments());
    Rows input = groupedAndWindowed(filters(List.of())).named(List.of());
    List<Term> grouped =
        arguments.stream().map(argument -> grouping.rewrite(argument, call)).toList();
    Rows rows =
        new TableFunctions(analysis)
            .generate(input, call, grouped, null, select.items().getFirst().aliases(), false);
    return distinctIfAsked(rows);
  }

  private Rows arrange(Rows rows) {
    return OrderingAnalyzer.arrange(queries, rows, select.ordering(), outer);
  }

  private Rows distinctIfAsked(Rows rows) {
    return select.distinct() ? new Rows(Aggregate.distinct(rows.trimmed()), rows.names()) : rows;
  }

  private static Rows filter(Rows rows, Term condition) {
    return condition.equals(Term.TRUE) ? rows : rows.on(new Filter(rows.plan(), condition));
  }
}
