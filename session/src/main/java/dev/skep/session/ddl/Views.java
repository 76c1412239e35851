package dev.skep.session.ddl;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.session.access.guard.ReadChecks;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.Names;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.schema.TableRules;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.syntax.StoredText;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** CREATE VIEW and ALTER VIEW … AS. */
final class Views {
  private static final ErrorCode NOT_A_VIEW =
      ErrorCode.semantic("NOT_A_VIEW", 10218, "Existing table %s is not a view");
  private static final ErrorCode VIEW_HAS_PARTITIONS =
      ErrorCode.semantic(
          "VIEW_HAS_PARTITIONS",
          10217,
          "Cannot change the partition columns of view %s while it has partitions");
  private static final ErrorCode VIEW_PARTITION_COLUMNS =
      ErrorCode.semantic(
          "VIEW_PARTITION_COLUMNS",
          10093,
          "Rightmost columns in view output do not match PARTITIONED ON clause, or leave no other column");

  private Views() {}

  static void create(Definition.CreateView statement, StatementContext context) {
    Span span = statement.name().span();
    if (statement.orReplace() && statement.ifNotExists()) {
      throw DdlErrors.INVALID_DEFINITION.at(span, "Can't combine IF NOT EXISTS and OR REPLACE.");
    }
    TableName name = Lookups.name(statement.name(), context);
    Names.check(statement.name().table(), "view", context.settings());
    try (Transaction transaction = context.warehouse().begin(new Access().define(name))) {
      Lookups.database(name.database(), span, context);
      Optional<Table> existing = context.catalog().table(name);
      if (existing.isEmpty()) {
        Table blank =
            Table.of(
                name,
                List.of(),
                Owner.user(context.environment().user()),
                context.warehouse().now());
        transaction.table(define(blank, statement, context)).create();
      } else if (statement.orReplace()) {
        replace(existing.get(), statement, transaction, context);
      } else if (!statement.ifNotExists()) {
        throw CatalogErrors.TABLE_EXISTS.at(span, name);
      }
      transaction.commit();
    }
  }

  static void redefine(Definition.RedefineView statement, StatementContext context) {
    Definition.CreateView replacement =
        new Definition.CreateView(
            statement.span(),
            statement.name(),
            true,
            false,
            List.of(),
            null,
            List.of(),
            Map.of(),
            statement.query());
    try (Transaction transaction = Transactions.defining(statement.name(), context)) {
      replace(Lookups.table(statement.name(), context), replacement, transaction, context);
      transaction.commit();
    }
  }

  private static void replace(
      Table old,
      Definition.CreateView statement,
      Transaction transaction,
      StatementContext context) {
    if (!old.isView()) {
      throw NOT_A_VIEW.at(statement.name().span(), old.name());
    }
    Table view = define(old, statement, context);
    if (!view.partitionColumns().equals(old.partitionColumns())
        && !context.catalog().partitions(old.name()).isEmpty()) {
      throw VIEW_HAS_PARTITIONS.at(statement.name().span(), old.name());
    }
    transaction.change(new CatalogChange.AlterTable(view));
  }

  private static Table define(
      Table base, Definition.CreateView statement, StatementContext context) {
    Analyzer analyzer = Analyzers.of(context);
    AnalyzedQuery query = analyzer.query(statement.query());
    context.reads().checkColumns(analyzer.job(List.of(query.rows())));
    List<TableColumn> selected =
        query.columns().stream().map(field -> new TableColumn(field.name(), field.type())).toList();
    for (Table read : analyzer.tablesRead()) {
      if (read.temporary()) {
        throw DdlErrors.INVALID_DEFINITION.at(
            statement.query().span(), "View definition references temporary table " + read.name());
      }
      if (read.name().equals(base.name())) {
        throw DdlErrors.INVALID_DEFINITION.at(
            statement.query().span(), "Recursive view " + base.name() + " detected");
      }
    }
    TableRules.checkDistinct(selected);
    List<TableColumn> columns = renamed(selected, statement);
    int stored = columns.size() - statement.partitionedOn().size();
    if (stored < 1
        || !Lists.transform(columns.subList(stored, columns.size()), TableColumn::name)
            .equals(Lists.transform(statement.partitionedOn(), Identifier::name))) {
      throw VIEW_PARTITION_COLUMNS.at(statement.partitionedOn().getFirst().span());
    }
    Map<String, String> properties =
        PropertyMaps.merge(
            PropertyMaps.without(base.properties(), List.of(ReadChecks.DEFINER)),
            statement.properties());
    context.guard().ifPresent(guard -> properties.put(ReadChecks.DEFINER, guard.identity().user()));
    if (statement.comment() != null) {
      properties.put(PropertyMaps.COMMENT, statement.comment());
    }
    View view =
        new View(
            statement.query().span().text(),
            expandedText(analyzer.spelledOut(statement.query()), context),
            context.currentDatabase());
    return TableRules.validated(
        base.withView(view)
            .withColumns(columns.subList(0, stored))
            .withPartitionColumns(columns.subList(stored, columns.size()))
            .withProperties(PropertyMaps.created(properties, context)));
  }

  private static List<TableColumn> renamed(
      List<TableColumn> selected, Definition.CreateView statement) {
    List<Definition.CreateView.Column> names = statement.columns();
    if (names.isEmpty()) {
      return selected;
    }
    if (names.size() != selected.size()) {
      throw DdlErrors.INVALID_DEFINITION.at(
          statement.name().span(),
          "The view names %d columns, but its query gives %d"
              .formatted(names.size(), selected.size()));
    }
    names.forEach(column -> TableRules.checkNotVirtual(column.name()));
    List<TableColumn> columns =
        IntStream.range(0, names.size())
            .mapToObj(
                index ->
                    new TableColumn(
                        names.get(index).name().name(),
                        selected.get(index).type(),
                        names.get(index).comment()))
            .toList();
    TableRules.checkDistinct(columns);
    return columns;
  }

  private static String expandedText(String query, StatementContext context) {
    return StoredText.qualifyTables(
        StoredText.of(Span.of(Source.of(query)), context.settings()), context.currentDatabase());
  }
}
