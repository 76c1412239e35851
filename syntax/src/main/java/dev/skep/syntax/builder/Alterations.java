package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.AddColumnsContext;
import dev.skep.syntax.grammar.HiveParser.AddConstraintContext;
import dev.skep.syntax.grammar.HiveParser.AddPartitionsContext;
import dev.skep.syntax.grammar.HiveParser.AlterTableContext;
import dev.skep.syntax.grammar.HiveParser.AlterationContext;
import dev.skep.syntax.grammar.HiveParser.ChangeColumnContext;
import dev.skep.syntax.grammar.HiveParser.ClearLayoutContext;
import dev.skep.syntax.grammar.HiveParser.DropConstraintContext;
import dev.skep.syntax.grammar.HiveParser.DropPartitionsContext;
import dev.skep.syntax.grammar.HiveParser.ExchangeContext;
import dev.skep.syntax.grammar.HiveParser.ForeignAlterationContext;
import dev.skep.syntax.grammar.HiveParser.MaintainContext;
import dev.skep.syntax.grammar.HiveParser.NewPartitionContext;
import dev.skep.syntax.grammar.HiveParser.PartitionColumnContext;
import dev.skep.syntax.grammar.HiveParser.ProtectContext;
import dev.skep.syntax.grammar.HiveParser.RedefineContext;
import dev.skep.syntax.grammar.HiveParser.RenameContext;
import dev.skep.syntax.grammar.HiveParser.SetAttributeContext;
import dev.skep.syntax.grammar.HiveParser.SetFileFormatContext;
import dev.skep.syntax.grammar.HiveParser.SetLayoutContext;
import dev.skep.syntax.grammar.HiveParser.SetSerDeContext;
import dev.skep.syntax.grammar.HiveParser.SetSkewedLocationsContext;
import dev.skep.syntax.grammar.HiveParser.SkewedLocationContext;
import dev.skep.syntax.grammar.HiveParser.UnsetContext;
import dev.skep.syntax.grammar.HiveParser.UpdateColumnsContext;
import dev.skep.syntax.grammar.HiveParser.UpdateStatisticsContext;
import dev.skep.syntax.grammar.HiveParser.VisitPartitionsContext;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.TableName;
import dev.skep.syntax.tree.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds ALTER TABLE and ALTER VIEW. */
final class Alterations {
  private Alterations() {}

  static Statement build(AlterTableContext tree) {
    Span span = Leaves.span(tree);
    TableName table = Leaves.tableName(tree.tableName());
    PartitionSpec partition = PartitionSpecs.optional(tree.partitionSpec());
    return switch (tree.alteration()) {
      case RedefineContext redefine when tree.VIEW() == null || partition != null ->
          throw SyntaxErrors.at(redefine, "only ALTER VIEW takes a query");
      case RedefineContext redefine ->
          new Definition.RedefineView(span, table, Queries.build(redefine.query()));
      case ForeignAlterationContext foreign ->
          new Statement.Unsupported(
              span,
              foreign.getStart().getType() != HiveLexer.COMPACT
                  ? "this ALTER TABLE, which is for Iceberg tables"
                  : "ALTER TABLE ... COMPACT, which is for transactional tables");
      case MaintainContext maintain when maintain.CONCATENATE() != null ->
          new StorageStatement.Concatenate(span, table, partition);
      case MaintainContext _ ->
          new StorageStatement.Repair(span, table, true, true, false, partition);
      case VisitPartitionsContext visit when visit.ARCHIVE() != null ->
          new StorageStatement.Archive(span, table, specs(visit));
      case VisitPartitionsContext visit when visit.UNARCHIVE() != null ->
          new StorageStatement.Unarchive(span, table, specs(visit));
      default ->
          new Definition.AlterTable(
              span, table, tree.VIEW() != null, partition, change(tree.alteration()));
    };
  }

  private static Alteration change(AlterationContext tree) {
    return switch (tree) {
      case RenameContext rename ->
          rename.tableName() != null
              ? new Alteration.Rename(Leaves.tableName(rename.tableName()))
              : new Alteration.RenamePartition(PartitionSpecs.build(rename.partitionSpec()));
      case SetAttributeContext set -> attribute(set);
      case UnsetContext unset -> {
        List<Text> keys =
            Leaves.each(unset.properties().property(), property -> Leaves.text(property.text(0)));
        yield unset.TBLPROPERTIES() != null
            ? new Alteration.UnsetProperties(keys, unset.ifExists() != null)
            : new Alteration.UnsetSerDeProperties(keys);
      }
      case SetFileFormatContext set ->
          new Alteration.SetFileFormat(
              set.identifier() != null
                  ? new StoredAs.Named(Leaves.span(set), Leaves.identifier(set.identifier()))
                  : TableClauses.classes(set.formatClasses(), Leaves.optionalText(set.text())));
      case SetSerDeContext set ->
          new Alteration.SetSerDe(
              Leaves.optionalText(set.text()),
              set.SERDE() != null
                  ? TableClauses.serDeProperties(set.serDeProperties())
                  : Leaves.properties(set.properties()));
      case AddColumnsContext add ->
          new Alteration.AddColumns(
              TableClauses.plainColumns(add.columns().column()),
              add.REPLACE() != null,
              add.CASCADE() != null);
      case ChangeColumnContext change ->
          new Alteration.ChangeColumn(
              Leaves.identifier(change.old),
              TableClauses.column(change.column()),
              Constraints.ofColumn(change.column()),
              change.FIRST() != null,
              Leaves.optional(change.after, Leaves::identifier),
              change.CASCADE() != null);
      case UpdateColumnsContext update -> new Alteration.UpdateColumns(update.CASCADE() != null);
      case PartitionColumnContext change ->
          new Alteration.ChangePartitionColumn(
              TableClauses.plainColumns(List.of(change.column())).getFirst());
      case AddConstraintContext add ->
          new Alteration.AddConstraint(Constraints.ofTable(add.tableConstraint()));
      case DropConstraintContext drop ->
          new Alteration.DropConstraint(Leaves.identifier(drop.identifier()));
      case SetLayoutContext set -> layout(set);
      case ClearLayoutContext clear ->
          switch (clear.getStop().getType()) {
            case HiveLexer.CLUSTERED -> new Alteration.SetBuckets(null);
            case HiveLexer.SORTED -> new Alteration.NotSorted();
            case HiveLexer.SKEWED -> new Alteration.SetSkew(null);
            default -> new Alteration.NotStoredAsDirectories();
          };
      case SetSkewedLocationsContext set -> skewedLocations(set);
      case ProtectContext protect ->
          new Alteration.Protect(
              switch (protect.getStop().getType()) {
                case HiveLexer.OFFLINE -> Alteration.Protect.Mode.OFFLINE;
                case HiveLexer.CASCADE -> Alteration.Protect.Mode.NO_DROP_CASCADE;
                default -> Alteration.Protect.Mode.NO_DROP;
              },
              protect.ENABLE() != null);
      case UpdateStatisticsContext update ->
          new Alteration.UpdateStatistics(
              Leaves.optional(update.identifier(), Leaves::identifier),
              Leaves.properties(update.properties()));
      case AddPartitionsContext add ->
          new Alteration.AddPartitions(
              Leaves.each(add.newPartition(), Alterations::addition), add.ifNotExists() != null);
      case DropPartitionsContext drop ->
          new Alteration.DropPartitions(
              Leaves.each(
                  drop.partitionSpec(), spec -> PartitionSpecs.filter(spec.partitionEntries())),
              drop.ifExists() != null,
              drop.PROTECTION() != null,
              drop.PURGE() != null);
      case ExchangeContext exchange ->
          new Alteration.ExchangePartitions(
              PartitionSpecs.build(exchange.partitionSpec()),
              Leaves.tableName(exchange.tableName()));
      case VisitPartitionsContext touch -> new Alteration.Touch(specs(touch));
      default -> throw Leaves.unknown(tree);
    };
  }

  private static Alteration attribute(SetAttributeContext tree) {
    if (tree.owner() != null) {
      return new Alteration.SetOwner(AccessStatements.principal(tree.owner().principal()));
    }
    return tree.location() != null
        ? new Alteration.SetLocation(Leaves.text(tree.location().text()))
        : new Alteration.SetProperties(TableClauses.tableProperties(tree.tableProperties()));
  }

  private static Alteration layout(SetLayoutContext tree) {
    if (tree.buckets() != null) {
      return new Alteration.SetBuckets(TableClauses.buckets(tree.buckets()));
    }
    return tree.skew() != null
        ? new Alteration.SetSkew(TableClauses.skew(tree.skew()))
        : new Alteration.SetBucketCount(Leaves.count(tree.INTEGER_LITERAL().getSymbol()));
  }

  private static Alteration skewedLocations(SetSkewedLocationsContext tree) {
    Map<List<String>, Text> locations = new LinkedHashMap<>();
    for (SkewedLocationContext entry : tree.skewedLocation()) {
      locations.put(
          TableClauses.skewedValues(Operands.build(entry.operand())), Leaves.text(entry.text()));
    }
    return new Alteration.SetSkewedLocations(Collections.unmodifiableMap(locations));
  }

  private static Alteration.AddPartitions.Addition addition(NewPartitionContext tree) {
    return new Alteration.AddPartitions.Addition(
        PartitionSpecs.build(tree.partitionSpec()), Leaves.location(tree.location()));
  }

  private static List<PartitionSpec> specs(VisitPartitionsContext tree) {
    return Leaves.each(tree.partitionSpec(), PartitionSpecs::build);
  }
}
