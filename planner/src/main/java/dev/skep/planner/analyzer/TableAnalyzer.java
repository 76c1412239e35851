package dev.skep.planner.analyzer;

import static dev.skep.catalog.CatalogErrors.TABLE_OFFLINE;
import static dev.skep.planner.SemanticErrors.ALIAS_COUNT;
import static dev.skep.planner.SemanticErrors.BROKEN_VIEW;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import com.google.common.collect.Lists;
import dev.skep.catalog.Protection;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.View;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.type.Field;
import dev.skep.planner.analyzer.NamedColumn.Visibility;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.Term;
import dev.skep.storage.scan.ScanField;
import dev.skep.storage.scan.ScanSample;
import dev.skep.storage.scan.ScanSpec;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import dev.skep.syntax.tree.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Analyses a name in FROM: a WITH query, a view or a table. */
final class TableAnalyzer {
  private final QueryAnalyzer queries;
  private final Analysis analysis;

  TableAnalyzer(QueryAnalyzer queries) {
    this.queries = queries;
    this.analysis = queries.analysis();
  }

  Rows analyze(Relation.Table reference) {
    String alias = Objects.requireNonNullElse(reference.alias(), reference.name().table()).name();
    Optional<Rows> common =
        reference.name().database() == null
            ? queries.commonTable(reference.name().table())
            : Optional.empty();
    if (common.isPresent()) {
      return unsampled(reference, common.get().aliased(alias, List.of()));
    }
    Table table = analysis.table(queries.qualify(reference.name()), reference.name().span());
    Function<Field, Optional<Term>> standIns = standIns(table, reference);
    analysis.markRead(table);
    View view = table.view();
    if (view != null) {
      Rows rows =
          analysis
              .view(table.name(), () -> expand(table, view, reference.span()))
              .aliased(alias, Lists.transform(table.allColumns(), TableColumn::name));
      return unsampled(reference, withholding(rows, standIns));
    }
    if (Protection.of(table.properties()).offline()) {
      throw TABLE_OFFLINE.at(reference.span(), table.name());
    }
    Samples samples = new Samples(queries, table, reference.sample());
    return samples.filter(
        withholding(
            scan(withProperties(table, reference.properties()), alias, samples.files()), standIns));
  }

  private Function<Field, Optional<Term>> standIns(Table table, Relation.Table reference) {
    try {
      return analysis.context().rights().read(table, reference.properties());
    } catch (SkepException refusal) {
      throw refusal.at(reference.name().span());
    }
  }

  /** The rows with the names of the columns that may not be read given to their stand-ins. */
  private Rows withholding(Rows rows, Function<Field, Optional<Term>> standIns) {
    List<Column> output = new ArrayList<>(rows.plan().output());
    List<Term> terms = new ArrayList<>(output);
    List<NamedColumn> names = new ArrayList<>();
    for (NamedColumn name : rows.names()) {
      Optional<Term> standIn = standIns.apply(new Field(name.name(), name.column().type()));
      if (standIn.isPresent()) {
        output.add(analysis.newColumn(name.name(), name.column().type()));
        terms.add(standIn.get());
      }
      names.add(standIn.isPresent() ? name.on(output.getLast()) : name);
    }
    return output.size() == rows.plan().output().size()
        ? rows
        : new Rows(new Project(rows.plan(), output, terms), names, rows.arrangement());
  }

  private Rows scan(Table table, String alias, ScanSample sample) {
    List<ScanField> fields = new ArrayList<>();
    IntStream.range(0, table.columns().size())
        .forEach(index -> fields.add(new ScanField.Stored(index)));
    IntStream.range(0, table.partitionColumns().size())
        .forEach(index -> fields.add(new ScanField.Partitioning(index)));
    List<NamedColumn> names = new ArrayList<>();
    for (TableColumn column : table.allColumns()) {
      names.add(
          new NamedColumn(alias, column.name(), analysis.newColumn(column.name(), column.type())));
    }
    BiConsumer<String, ScanField> addVirtual =
        (name, field) -> {
          if (table.column(name).isEmpty()) {
            fields.add(field);
            names.add(
                new NamedColumn(alias, name, analysis.newColumn(name, field.type(table)))
                    .with(Visibility.UNLISTED));
          }
        };
    addVirtual.accept("input__file__name", ScanField.Virtual.FILE_NAME);
    addVirtual.accept("block__offset__inside__file", ScanField.Virtual.BLOCK_OFFSET);
    // The optimizer chooses the partitions, once the statement holds its locks.
    ScanSpec spec = new ScanSpec(table, List.of(), fields, List.of(), sample, Set.of());
    return new Rows(new Scan(spec, Lists.transform(names, NamedColumn::column)), names);
  }

  private Rows expand(Table table, View view, Span use) {
    return analysis.expanding(
        "view " + table.name(),
        () -> {
          try {
            Query query = Parser.parseQuery(Source.of(view.expandedText()));
            Rows rows =
                analysis.inside(
                    table,
                    () -> new QueryAnalyzer(analysis, view.database()).analyze(query, Scope.EMPTY));
            if (rows.visible().size() != table.allColumns().size()) {
              throw ALIAS_COUNT.of(table.allColumns().size(), rows.visible().size());
            }
            return rows;
          } catch (SkepException failure) {
            // The place that it names lies in the view's text, which the user does not have in
            // front of them.
            throw BROKEN_VIEW.at(use, String.valueOf(failure.getMessage()), table.name());
          }
        });
  }

  private static Table withProperties(Table table, Map<String, String> overrides) {
    Table changed = table;
    for (Map.Entry<String, String> property : overrides.entrySet()) {
      changed = changed.withProperty(property.getKey(), property.getValue());
    }
    return changed;
  }

  private static Rows unsampled(Relation.Table reference, Rows rows) {
    Sample sample = reference.sample();
    if (sample != null) {
      throw INVALID_CLAUSE.at(
          sample.span(), "TABLESAMPLE needs a table, not a view or a WITH query");
    }
    return rows;
  }
}
