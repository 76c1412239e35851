package dev.skep.metastore.service;

import static com.google.common.base.Strings.isNullOrEmpty;
import static com.google.common.base.Strings.nullToEmpty;
import static dev.skep.metastore.service.Refusals.INVALID_CALL;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Database;
import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.metastore.mapping.Locations;
import dev.skep.metastore.mapping.PartitionStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.metastore.mapping.TableStructs;
import dev.skep.session.lookup.NamePatterns;
import dev.skep.session.schema.PropertyMaps;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.TableChanges;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.commit.Warehouse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.jspecify.annotations.Nullable;

/** The warehouse as the calls of one connection name its contents. */
final class Served {
  /** Hive 3 and 4 write the catalog before a database, and an exclamation mark for no database. */
  private static final Pattern IN_CATALOG = Pattern.compile("@([^#]*)#!?(.*)", Pattern.DOTALL);

  private static final CharMatcher NAME =
      CharMatcher.inRange(' ', '~').and(CharMatcher.noneOf(".\\"));

  private final Warehouse warehouse;
  private final Locations locations;
  private String user;

  Served(Warehouse warehouse) {
    this.warehouse = warehouse;
    locations = Locations.ofOwnCatalog(warehouse.site());
    user = warehouse.site().user();
  }

  Warehouse warehouse() {
    return warehouse;
  }

  Catalog catalog() {
    return warehouse.catalog();
  }

  Locations locations() {
    return locations;
  }

  /** Who the client says it is. It decides only who owns what it creates. */
  String user() {
    return user;
  }

  void setUser(String name) {
    user = name;
  }

  /** The name, or the pattern of names, without its catalog. It is empty if there is none. */
  static String databaseName(@Nullable String written) {
    Matcher matcher = IN_CATALOG.matcher(nullToEmpty(written));
    if (!matcher.matches()) {
      return nullToEmpty(written).toLowerCase(Locale.ROOT);
    }
    if (!matcher.group(1).equalsIgnoreCase(Structs.CATALOG)) {
      throw CatalogErrors.DATABASE_NOT_FOUND.of(matcher.group(1) + "." + matcher.group(2));
    }
    return matcher.group(2).toLowerCase(Locale.ROOT);
  }

  static TableName name(@Nullable String database, @Nullable String table) {
    return new TableName(databaseName(database), nullToEmpty(table));
  }

  /** Choices between bars, with {@code *} or {@code .*} for any text. None matches all. */
  static Predicate<String> pattern(@Nullable String written) {
    return NamePatterns.glob(isNullOrEmpty(written) ? null : written.replace(".*", "*"));
  }

  static void checkName(@Nullable String name) {
    if (isNullOrEmpty(name) || !NAME.matchesAllOf(name)) {
      throw INVALID_CALL.of(name + " is not a valid object name");
    }
  }

  Database database(@Nullable String written) {
    String name = databaseName(written);
    return catalog().database(name).orElseThrow(() -> CatalogErrors.DATABASE_NOT_FOUND.of(name));
  }

  Table table(TableName name) {
    return catalog().table(name).orElseThrow(() -> CatalogErrors.TABLE_NOT_FOUND.of(name));
  }

  Table table(@Nullable String database, @Nullable String table) {
    return table(name(database, table));
  }

  Partition partition(Table table, List<String> values) {
    checkValues(table, values);
    return catalog()
        .partition(table.name(), values)
        .orElseThrow(() -> CatalogErrors.PARTITION_NOT_FOUND.of(table.fullName(values)));
  }

  static void checkValues(Table table, List<String> values) {
    if (values.isEmpty()
        || values.size() != table.partitionColumns().size()
        || values.contains("")) {
      throw INVALID_CALL.of(
          "%s has %d partition columns, which %s does not fit"
              .formatted(table.name(), table.partitionColumns().size(), values));
    }
  }

  /** The values in a partition's name, unless it names other columns than the table's. */
  static Optional<List<String>> valuesOf(Table table, String name) {
    Map<String, String> values = PartitionStructs.parseName(name);
    List<String> columns = Lists.transform(table.partitionColumns(), TableColumn::name);
    return values.keySet().equals(Set.copyOf(columns))
        ? Optional.of(columns.stream().map(column -> requireNonNull(values.get(column))).toList())
        : Optional.empty();
  }

  Partition partitionNamed(Table table, String name) {
    return partition(
        table, valuesOf(table, name).orElseThrow(() -> CatalogErrors.PARTITION_NOT_FOUND.of(name)));
  }

  org.apache.hadoop.hive.metastore.api.Partition struct(Table table, Partition partition) {
    var struct =
        new PartitionStructs(locations)
            .struct(table.name(), partition, new org.apache.hadoop.hive.metastore.api.Partition());
    struct.setCatName(Structs.CATALOG);
    return struct;
  }

  /** Makes changes under the locks, all or none. */
  void change(Access access, Consumer<Transaction> changes) {
    try (Transaction transaction = warehouse.begin(access)) {
      changes.accept(transaction);
      transaction.commit();
    }
  }

  /** As {@link #change}, with the table as it is once nobody else can change it. */
  void changeTable(TableName name, BiConsumer<Transaction, Table> changes) {
    change(new Access().define(name), transaction -> changes.accept(transaction, table(name)));
  }

  /**
   * The ways to change a table's files. They serve for kinds of table that Skep cannot read too, as
   * the client knows what it does.
   */
  static TableChanges filesOf(Transaction transaction, Table table, boolean mayDelete) {
    Map<String, String> properties = new LinkedHashMap<>(table.properties());
    properties.remove(Table.UNSUPPORTED);
    if (mayDelete || table.isView()) {
      return transaction.table(table.withProperties(properties));
    }
    properties.remove(TableStructs.PURGE);
    properties.put(TableStructs.EXTERNAL, "TRUE");
    return transaction.table(table.withKind(Table.Kind.EXTERNAL).withProperties(properties));
  }

  static @Nullable String option(@Nullable EnvironmentContext context, String name) {
    return context == null ? null : Structs.orEmpty(context.getProperties()).get(name);
  }

  static Disposal disposal(@Nullable EnvironmentContext context) {
    return Boolean.parseBoolean(option(context, "ifPurge")) ? Disposal.PURGE : Disposal.TRASH;
  }

  /** The properties with the time of this change, unless the client has given one. */
  Map<String, String> dated(Map<String, String> properties) {
    Map<String, String> dated = new LinkedHashMap<>(properties);
    dated.putIfAbsent(PropertyMaps.LAST_DDL_TIME, Long.toString(warehouse.now().getEpochSecond()));
    return dated;
  }
}
