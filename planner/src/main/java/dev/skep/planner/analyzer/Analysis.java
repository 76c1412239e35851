package dev.skep.planner.analyzer;

import static dev.skep.catalog.CatalogErrors.TABLE_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.RECURSIVE_DEFINITION;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.planner.analyzer.typing.Comparisons;
import dev.skep.planner.analyzer.typing.Conditionals;
import dev.skep.planner.analyzer.typing.SingleEvaluation;
import dev.skep.planner.analyzer.typing.Typing;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Fence;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Shared;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What the clauses of one statement share while it is analysed. */
final class Analysis {
  /**
   * A view is read afresh this often, with each reader's own joins and filters, and then stored.
   */
  private static final int MAX_EXPANSIONS = 4;

  private final Typing typing;
  private final Comparisons comparisons;
  private final Conditionals conditionals;
  private final ColumnFactory columns = new ColumnFactory();
  private final SingleEvaluation once = new SingleEvaluation(columns);
  private final Map<TableName, Supplier<Rows>> sharedViews = new HashMap<>();
  private final Multiset<TableName> expandedViews = HashMultiset.create();
  private final Shorthands shorthands = new Shorthands();
  private final List<Shared> shared = new ArrayList<>();
  private final Map<TableName, Table> tables = new LinkedHashMap<>();
  private final Set<Table> read = new LinkedHashSet<>();
  private final Set<String> expanding = new HashSet<>();
  private AnalysisContext context;

  Analysis(AnalysisContext context) {
    this.context = context;
    this.typing = new Typing(context.call());
    this.comparisons = new Comparisons(typing, context.call());
    this.conditionals = new Conditionals(typing, comparisons, once);
  }

  AnalysisContext context() {
    return context;
  }

  Settings settings() {
    return context.settings();
  }

  Typing typing() {
    return typing;
  }

  Comparisons comparisons() {
    return comparisons;
  }

  Conditionals conditionals() {
    return conditionals;
  }

  SingleEvaluation once() {
    return once;
  }

  Shorthands shorthands() {
    return shorthands;
  }

  Column newColumn(String name, Type type) {
    return columns.create(name, type);
  }

  /** The table or view, the same each time that the statement names it. */
  Table table(TableName name, Span span) {
    return tables.computeIfAbsent(
        name,
        _ ->
            context
                .tables()
                .apply(name)
                .orElseThrow(
                    () ->
                        TABLE_NOT_FOUND
                            .at(span, "'" + name.name() + "'")
                            .suggest(
                                NearMiss.closest(
                                    name.name(), context.tableNames().apply(name.database())))));
  }

  /** Analyses the text of a view or macro, which must not lead back to itself. */
  <T> T expanding(String what, Supplier<T> analysis) {
    if (!expanding.add(what)) {
      throw RECURSIVE_DEFINITION.of(what);
    }
    T result = analysis.get();
    expanding.remove(what);
    return result;
  }

  /** Analyses a view's text, with the rights that it has. */
  Rows inside(Table view, Supplier<Rows> analysis) {
    Optional<Rights> others = context.rights().inside(view);
    if (others.isEmpty()) {
      return analysis.get();
    }
    AnalysisContext outside = context;
    context = outside.inOthersView(others.get());
    try {
      return fenced(analysis.get());
    } finally {
      context = outside;
    }
  }

  private Rows fenced(Rows rows) {
    if (hidesNoRows(rows.plan())) {
      return rows;
    }
    Map<Column, Column> copies = copiesOf(rows.plan());
    Term alwaysTrue =
        new Term.Comparison(
            ComparisonOperator.NOT_EQUAL,
            typing.builtIn("rand"),
            new Term.Literal(PrimitiveType.DOUBLE, 2.0));
    Plan fence =
        Fence.around(
            rows.plan(),
            List.copyOf(copies.values()),
            newColumn(Fence.LABEL, PrimitiveType.BOOLEAN),
            alwaysTrue);
    return rows.renumbered(fence, column -> requireNonNull(copies.get(column)));
  }

  private static boolean hidesNoRows(Plan plan) {
    return plan instanceof Scan
        || (plan instanceof Project project && hidesNoRows(project.input()));
  }

  private Map<Column, Column> copiesOf(Plan plan) {
    Map<Column, Column> copies = new LinkedHashMap<>();
    plan.output().forEach(source -> copies.put(source, columns.copy(source)));
    return copies;
  }

  /** A view's rows. Views that each read the last one twice do not double the plan each time. */
  Rows view(TableName name, Supplier<Rows> expansion) {
    if (expandedViews.add(name, 1) < MAX_EXPANSIONS) {
      return expansion.get();
    }
    Supplier<Rows> stored = sharedViews.get(name);
    if (stored == null) {
      stored = share(name.name(), expansion.get());
      sharedViews.put(name, stored);
    }
    return stored.get();
  }

  void markRead(Table table) {
    read.add(table);
  }

  /** The tables and views that the statement reads. */
  List<Table> read() {
    return List.copyOf(read);
  }

  /** Has the rows computed once, and gives a way to read them any number of times. */
  Supplier<Rows> share(String name, Rows rows) {
    Shared definition = new Shared(shared.size(), name, rows.plan());
    shared.add(definition);
    List<Column> sources = rows.plan().output();
    return () -> {
      Map<Column, Column> copies = copiesOf(rows.plan());
      Plan scan = new SharedScan(definition.id(), sources, List.copyOf(copies.values()));
      return rows.renumbered(scan, column -> requireNonNull(copies.get(column)));
    };
  }

  /** Each of these reads only the ones before it. */
  List<Shared> shared() {
    return List.copyOf(shared);
  }
}
