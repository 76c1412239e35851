package dev.skep.session.ddl.alter;

import com.google.common.collect.Lists;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.session.schema.StorageClauses;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Changes how a table, or one of its partitions, is stored. No file is touched. */
final class StorageChanges {
  private final StatementContext context;

  StorageChanges(StatementContext context) {
    this.context = context;
  }

  Table setFormat(Table before, Alteration.SetFileFormat change) {
    StorageFormat format = StorageClauses.format(change.format(), context.settings());
    if (change.format() instanceof StoredAs.Classes classes && classes.serDe() == null) {
      format = format.withSerde(before.storage().format().serde());
    }
    return withFormatChecked(before, before.storage().withFormat(format));
  }

  Table setSerDe(Table before, Alteration.SetSerDe change) {
    return withFormatChecked(
        before,
        StorageClauses.withSerDe(before.storage(), change.className(), change.properties()));
  }

  private Table withFormatChecked(Table before, Storage storage) {
    if (before.storage().format().equals(StorageFormat.ORC)
        && !storage.format().equals(StorageFormat.ORC)) {
      ColumnChanges.refuseMisreading("Changing the format from ORC", before, context);
    }
    return before.withStorage(storage);
  }

  static Table unsetSerDeProperties(Table before, Alteration.UnsetSerDeProperties change) {
    Storage storage = before.storage();
    return before.withStorage(
        storage.withSerdeProperties(
            PropertyMaps.without(
                storage.serdeProperties(), Lists.transform(change.keys(), Text::value))));
  }

  static Table setBuckets(Table before, Alteration.SetBuckets change) {
    if (change.buckets() != null && change.buckets().count() == 0) {
      throw DdlErrors.INVALID_DEFINITION.at(
          change.buckets().span(), "Bucket number should be bigger than zero");
    }
    return with(
        before,
        change.buckets() == null
            ? Bucketing.NONE
            : StorageClauses.bucketing(change.buckets(), before.columns()));
  }

  static Table setBucketCount(Table before, int count) {
    Bucketing old = before.storage().bucketing();
    if (old.columns().isEmpty()) {
      throw DdlErrors.INVALID_DEFINITION.of(
          before.name() + " is not bucketed. Write CLUSTERED BY (columns) INTO n BUCKETS");
    }
    return with(before, new Bucketing(old.columns(), count, old.sortedBy()));
  }

  static Table unsort(Table before) {
    Bucketing old = before.storage().bucketing();
    return with(before, new Bucketing(old.columns(), old.count(), List.of()));
  }

  static Table setSkew(Table before, Alteration.SetSkew change) {
    return with(
        before,
        change.skew() == null ? Skew.NONE : StorageClauses.skew(change.skew(), before.columns()));
  }

  static Table unsetSkewDirectories(Table before) {
    Skew old = skewOf(before);
    return with(before, new Skew(old.columns(), old.values(), false, old.locations()));
  }

  Table setSkewedLocations(Table before, Alteration.SetSkewedLocations change) {
    Skew old = skewOf(before);
    Map<List<String>, String> locations = new LinkedHashMap<>(old.locations());
    change
        .locations()
        .forEach(
            (values, path) ->
                locations.put(
                    values, context.warehouse().paths().resolve(path.value()).toString()));
    return with(
        before, new Skew(old.columns(), old.values(), old.storedAsDirectories(), locations));
  }

  private static Skew skewOf(Table table) {
    if (!table.storage().skew().isSkewed()) {
      throw DdlErrors.INVALID_DEFINITION.of(table.name() + " is not a skewed table");
    }
    return table.storage().skew();
  }

  private static Table with(Table table, Bucketing bucketing) {
    return table.withStorage(table.storage().withBucketing(bucketing));
  }

  private static Table with(Table table, Skew skew) {
    return table.withStorage(table.storage().withSkew(skew));
  }
}
