package dev.skep.planner.analyzer;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.planner.SemanticErrors.GROUPED_BY_NUMBER;
import static dev.skep.planner.SemanticErrors.INVALID_SUBQUERY;
import static dev.skep.planner.SemanticErrors.NOT_GROUPED;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENT_COUNT;

import dev.skep.core.error.Span;
import dev.skep.core.type.PrimitiveType;
import dev.skep.functions.Declaration;
import dev.skep.planner.analyzer.typing.Typing;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The GROUP BY of one SELECT, with the aggregate calls of its other clauses. Those clauses are
 * first analysed over the input, each call standing for its result; {@link #rewrite} then moves
 * them over the groups.
 */
final class Grouping {
  static final String ID = "grouping__id";

  private final Analysis analysis;
  private final Rows input;
  private final ExpressionAnalyzer perRow;
  private final boolean explicit;
  private final List<Column> keys = new ArrayList<>();
  private final Map<Term, Column> keyColumns = new HashMap<>();
  private final Map<AggregateCall, Column> measures = new LinkedHashMap<>();
  private final Optional<Aggregate.GroupingSets> groupingSets;
  private final Plan keyed;
  private final Set<Column> ungrouped;

  Grouping(Analysis analysis, Rows input, ExpressionAnalyzer perRow, Optional<GroupKeys> groupBy) {
    this.analysis = analysis;
    this.input = input;
    this.perRow = perRow;
    this.explicit = groupBy.isPresent();
    Projection projection = new Projection(analysis, input.plan());
    for (Term key : groupBy.map(GroupKeys::keys).orElse(List.of())) {
      // A key that stands twice in a ROLLUP or CUBE has two bits in the grouping id.
      Column column =
          keyColumns.containsKey(key) ? projection.add("key", key) : projection.columnFor(key);
      keys.add(column);
      keyColumns.put(key, column);
    }
    this.keyed = projection.plan();
    this.groupingSets =
        groupBy
            .flatMap(GroupKeys::sets)
            .map(
                sets ->
                    new Aggregate.GroupingSets(
                        sets.stream().map(set -> set.stream().map(keys::get).toList()).toList(),
                        analysis.newColumn(ID, BIGINT)));
    this.ungrouped = new HashSet<>(input.plan().output());
    keys.forEach(ungrouped::remove);
  }

  /** Whether the query has groups, by a GROUP BY or by an aggregate call seen so far. */
  boolean isActive() {
    return explicit || !measures.isEmpty();
  }

  boolean isKey(Term term) {
    return keyColumns.containsKey(term);
  }

  Optional<Term> id() {
    return groupingSets.map(Aggregate.GroupingSets::id);
  }

  /** The column that will hold the call's result. */
  Term add(Expression.Call call, Declaration function) {
    AggregateCall bound = AggregateCall.analyze(call, function, perRow, analysis);
    List<Column> read =
        bound.arguments().stream().flatMap(argument -> Terms.columns(argument).stream()).toList();
    if (!read.isEmpty()
        && read.stream().noneMatch(column -> ungrouped.contains(column) || keys.contains(column))) {
      throw INVALID_SUBQUERY.of(call.function() + " uses no column but the enclosing query's");
    }
    return measures.computeIfAbsent(
        bound, _ -> analysis.newColumn(function.name(), bound.function().returnType()));
  }

  /** {@code grouping(a, b)}: a bit for each argument, set where the group is not by that key. */
  Term membership(Expression.Call call) {
    if (call.arguments().isEmpty()) {
      throw WRONG_ARGUMENT_COUNT.of("grouping", "at least one argument");
    }
    Typing typing = analysis.typing();
    Term id = id().orElse(number(0));
    Term bits = number(0);
    for (Expression argument : call.arguments()) {
      Column key = keyColumns.get(perRow.analyze(argument));
      if (key == null) {
        throw NOT_GROUPED.at(argument.span(), argument.span().text());
      }
      Term shift = new Term.Literal(PrimitiveType.INT, keys.size() - 1 - keys.indexOf(key));
      Term bit = typing.builtIn("&", typing.builtIn("shiftright", id, shift), number(1));
      bits = typing.builtIn("+", typing.builtIn("*", bits, number(2)), bit);
    }
    return bits;
  }

  /** The term over the groups, which fails if it needs a column that is no key. */
  Term rewrite(Term term, Node written) {
    if (!isActive()) {
      return term;
    }
    Term rewritten = replaceKeys(term);
    for (Column column : Terms.columns(rewritten)) {
      if (ungrouped.contains(column)) {
        Span place = placeOf(column.name(), written).orElse(written.span());
        throw keyColumns.keySet().stream()
                .anyMatch(
                    key ->
                        key instanceof Term.Literal literal && literal.value() instanceof Integer)
            ? GROUPED_BY_NUMBER.at(place, column.name(), Positions.IN_GROUP_BY.key())
            : NOT_GROUPED.at(place, column.name());
      }
    }
    return rewritten;
  }

  /** The groups, or the input if there are none. Call it once every clause has been analysed. */
  Rows rows() {
    if (!isActive()) {
      return input;
    }
    List<Aggregate.Measure> calls = new ArrayList<>();
    measures.forEach(
        (call, column) -> {
          List<SortKey> order =
              call.function().orderSensitive() ? input.arrangement().order() : List.of();
          calls.add(
              new Aggregate.Measure(
                  column, call.function(), call.arguments(), call.distinct(), order));
        });
    return new Rows(new Aggregate(keyed, keys, groupingSets, calls), List.of());
  }

  /** As in Hive, a constant stays itself even in the grouping sets that lack it as a key. */
  private Term replaceKeys(Term term) {
    if (term instanceof Term.Literal) {
      return term;
    }
    Column key = keyColumns.get(term);
    return key != null ? key : Terms.replaceChildren(term, this::replaceKeys);
  }

  private static Optional<Span> placeOf(String column, Node written) {
    return switch (written) {
      case Expression.Name name when name.identifier().name().equals(column) ->
          Optional.of(name.span());
      case Expression.FieldAccess access when access.field().name().equals(column) ->
          Optional.of(access.span());
      case Expression other ->
          other.children().stream().flatMap(child -> placeOf(column, child).stream()).findFirst();
      default -> Optional.empty();
    };
  }

  private static Term number(long value) {
    return new Term.Literal(BIGINT, value);
  }
}
