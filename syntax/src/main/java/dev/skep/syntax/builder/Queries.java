package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.BranchContext;
import dev.skep.syntax.grammar.HiveParser.FromFirstTermContext;
import dev.skep.syntax.grammar.HiveParser.NestedTermContext;
import dev.skep.syntax.grammar.HiveParser.QueryBodyContext;
import dev.skep.syntax.grammar.HiveParser.QueryContext;
import dev.skep.syntax.grammar.HiveParser.QueryTermContext;
import dev.skep.syntax.grammar.HiveParser.RowContext;
import dev.skep.syntax.grammar.HiveParser.SelectTermContext;
import dev.skep.syntax.grammar.HiveParser.SetOperatorContext;
import dev.skep.syntax.grammar.HiveParser.ValuesContext;
import dev.skep.syntax.grammar.HiveParser.ValuesTermContext;
import dev.skep.syntax.grammar.HiveParser.WithContext;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds queries: common tables, set operations and VALUES around the selects. */
public final class Queries {
  private Queries() {}

  public static Query build(QueryContext tree) {
    return with(Leaves.span(tree), tree.with(), body(tree.queryBody()));
  }

  static Query with(Span span, @Nullable WithContext tree, Query body) {
    return tree == null ? body : new Query.With(span, commonTables(tree), body);
  }

  static List<Query.CommonTable> commonTables(WithContext tree) {
    return Leaves.each(
        tree.commonTable(),
        table ->
            new Query.CommonTable(
                Leaves.span(table),
                Leaves.identifier(table.identifier()),
                Leaves.columnList(table.columnList()),
                build(table.query())));
  }

  static Query body(QueryBodyContext tree) {
    List<QueryTermContext> terms = tree.queryTerm();
    if (terms.size() == 1) {
      return term(terms.getFirst(), ordering(terms.getFirst()));
    }
    List<SetOperatorContext> operators = tree.setOperator();
    List<Query> run = new ArrayList<>(List.of(input(terms.getFirst())));
    for (int index = 0; index < operators.size(); index++) {
      boolean last = index == operators.size() - 1;
      QueryTermContext term = terms.get(index + 1);
      run.add(last ? term(term, Ordering.NONE) : input(term));
      SetOperatorContext operator = operators.get(index);
      if (last || !sameOperator(operator, operators.get(index + 1))) {
        Span span = Leaves.span(terms.getFirst()).to(Leaves.span(term));
        Query done =
            new Query.SetOperation(
                span, operator(operator), operator.ALL() != null, List.copyOf(run));
        run.clear();
        run.add(done);
      }
    }
    // The clauses after the last input belong to the whole operation.
    return ordered(Leaves.span(tree), run.getFirst(), ordering(terms.getLast()));
  }

  /** How many set operations the body nests, since a run of one operator is a single node. */
  public static int changesOfOperator(QueryBodyContext tree) {
    List<SetOperatorContext> operators = tree.setOperator();
    int changes = 0;
    for (int index = 1; index < operators.size(); index++) {
      if (!sameOperator(operators.get(index - 1), operators.get(index))) {
        changes++;
      }
    }
    return changes;
  }

  private static boolean sameOperator(SetOperatorContext one, SetOperatorContext other) {
    return operator(one) == operator(other) && (one.ALL() == null) == (other.ALL() == null);
  }

  private static Query.SetOperation.Operator operator(SetOperatorContext tree) {
    return switch (tree.getStart().getType()) {
      case HiveLexer.UNION -> Query.SetOperation.Operator.UNION;
      case HiveLexer.INTERSECT -> Query.SetOperation.Operator.INTERSECT;
      default -> Query.SetOperation.Operator.EXCEPT;
    };
  }

  private static Query input(QueryTermContext tree) {
    Ordering ordering = ordering(tree);
    if (!ordering.isEmpty() && !(tree instanceof NestedTermContext)) {
      throw SyntaxErrors.at(
          tree,
          "an input of UNION, INTERSECT or EXCEPT needs parentheses around it to have its own"
              + " ORDER BY, CLUSTER BY, DISTRIBUTE BY, SORT BY or LIMIT");
    }
    return term(tree, ordering);
  }

  /** The clauses at the end of a term. Those of a FROM-first select are always its own. */
  private static Ordering ordering(QueryTermContext tree) {
    return switch (tree) {
      case SelectTermContext select -> Orderings.build(select.select().ordering());
      case ValuesTermContext values -> Orderings.build(values.ordering());
      case NestedTermContext nested -> Orderings.build(nested.ordering());
      default -> Ordering.NONE;
    };
  }

  private static Query term(QueryTermContext tree, Ordering ordering) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case SelectTermContext select -> Selects.build(select.select(), ordering);
      case ValuesTermContext values -> ordered(span, values(values.values()), ordering);
      case NestedTermContext nested -> ordered(span, build(nested.query()), ordering);
      case FromFirstTermContext first -> {
        BranchContext branch = first.branch().getLast();
        if (first.branch().size() > 1 || branch.destination() != null) {
          throw SyntaxErrors.at(
              branch, "expected one SELECT after FROM; only a whole statement can be an INSERT");
        }
        yield Selects.buildFrom(span, Relations.build(first.relation()), branch.select());
      }
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Query ordered(Span span, Query input, Ordering ordering) {
    return ordering.isEmpty() ? input : new Query.Ordered(span, input, ordering);
  }

  static Query.Values values(ValuesContext tree) {
    List<Identifier> columns = List.of();
    List<Query.Row> rows = new ArrayList<>();
    for (RowContext row : tree.row()) {
      List<Query.Item> items = Selects.items(row.selectItems());
      if (items.stream().anyMatch(item -> !item.aliases().isEmpty())) {
        if (!rows.isEmpty()) {
          throw SyntaxErrors.at(row, "only the first row of VALUES can name its columns");
        }
        columns = columnNames(items);
      }
      rows.add(
          new Query.Row(
              Leaves.span(row), Leaves.each(items, item -> Expressions.value(item.expression()))));
    }
    return new Query.Values(Leaves.span(tree), List.copyOf(rows), columns);
  }

  private static List<Identifier> columnNames(List<Query.Item> items) {
    List<Identifier> names = new ArrayList<>();
    for (Query.Item item : items) {
      names.add(
          item.aliases().isEmpty()
              ? new Identifier(item.span(), "col" + (names.size() + 1), false)
              : item.aliases().getFirst());
    }
    return List.copyOf(names);
  }
}
