package dev.skep.integration.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionFilter.NumberRange;
import dev.skep.catalog.PartitionFilter.OneOf;
import dev.skep.catalog.PartitionFilter.TextRange;
import dev.skep.catalog.TableName;
import dev.skep.catalog.jdbc.JdbcCatalog;
import dev.skep.catalog.jdbc.PostgresAddress;
import dev.skep.catalog.jdbc.PostgresDatabase;
import dev.skep.integration.support.PostgresServer;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class PostgresCatalogTest extends CatalogContract {
  private static final int PARTITIONS = Integer.getInteger("skep.test.partitions", 20_000);

  @AutoClose private static final PostgresServer SERVER = PostgresServer.start();

  private final String url = SERVER.newDatabase();

  @Override
  Catalog open() {
    return new JdbcCatalog(database(url));
  }

  @Override
  Connection connect() throws SQLException {
    return DriverManager.getConnection(url + "&currentSchema=skep");
  }

  @Override
  String statementSettingVersion(int version) {
    return "UPDATE format SET version = " + version;
  }

  /**
   * The server's statistics are the worst that they can be: those of the tables before the load.
   */
  @Test
  void pruningCostsWhatItFinds() throws SQLException {
    PostgresDatabase database = database(url);
    try (Catalog catalog = new JdbcCatalog(database)) {
      TableName small = new TableName("default", "small");
      apply(
          catalog,
          new CreateTable(TABLE.withName(small)),
          new AddPartition(small, partition("1", "1")));
      execute(
          "ALTER TABLE partitions SET (autovacuum_enabled = off); ALTER TABLE partition_values SET (autovacuum_enabled = off); ANALYZE");
      apply(catalog, new CreateTable(TABLE));
      apply(
          catalog,
          IntStream.range(0, PARTITIONS)
              .mapToObj(number -> partition("d" + (100 + number % 10), Integer.toString(number)))
              .map(partition -> new AddPartition(NAME, partition))
              .toArray(CatalogChange[]::new));
      PartitionFilter all = PartitionFilter.ALL;
      Map<PartitionFilter, Integer> found =
          Map.of(
              PartitionFilter.startingWith(List.of("d107", "7")), 1,
              all.and(new OneOf(1, Set.of("7", "8", "none"))), 2,
              all.and(new NumberRange(1, 100, 119)), 20,
              all.and(new TextRange(1, "0", "1")), 2,
              all.andEqual(0, "d103").and(new NumberRange(1, 100, 119)), 2);
      // The driver and the server both change their ways once a statement has run five times.
      for (int round = 0; round < 12; round++) {
        found.forEach(
            (filter, count) ->
                assertThat(
                        rowsRead(
                            database,
                            () -> assertThat(catalog.partitions(NAME, filter)).hasSize(count)))
                    .as("%s", filter)
                    .isBetween(1L, 1000L));
      }
      assertThat(
              rowsRead(
                  database,
                  () -> assertThat(catalog.occupantsAtOrBelow("skep:/t/p=d107/q=7")).hasSize(1)))
          .isBetween(1L, 1000L);
    }
  }

  @Test
  void commitWhoseAnswerIsLostSucceeds() throws IOException {
    try (Relay relay = new Relay(SERVER.port());
        Catalog catalog = new JdbcCatalog(database(relay.rewrite(url)))) {
      catalog.databaseNames();
      relay.cutAtCommit(1, Relay.Cut.AFTER);
      apply(catalog, new CreateTable(TABLE));
      assertThat(relay.hasCut()).isTrue();
      assertThat(catalog.table(NAME)).contains(TABLE);
    }
  }

  @Test
  void commitThatNeverArrivesFails() throws IOException {
    try (Relay relay = new Relay(SERVER.port());
        Catalog catalog = new JdbcCatalog(database(relay.rewrite(url)))) {
      catalog.databaseNames();
      relay.cutAtCommit(1, Relay.Cut.BEFORE);
      assertThatThrownBy(() -> apply(catalog, new CreateTable(TABLE)))
          .hasMessageStartingWith("Cannot use the catalog");
      assertThat(catalog.table(NAME)).isEmpty();
    }
  }

  @Test
  void commitIsNotCalledFailedWhileTheServerCannotBeAsked() throws IOException {
    try (Relay relay = new Relay(SERVER.port());
        Catalog catalog = new JdbcCatalog(database(relay.rewrite(url)));
        Catalog other = open()) {
      catalog.databaseNames();
      relay.cutAtCommit(1, Relay.Cut.AFTER_AND_FOR_GOOD);
      assertThatThrownBy(() -> apply(catalog, new CreateTable(TABLE)))
          .hasMessageContaining("either wholly or not at all");
      assertThat(other.table(NAME)).contains(TABLE);
    }
  }

  @Test
  void schemasAreCatalogsOfTheirOwn() {
    try (Catalog catalog = open();
        Catalog other = new JdbcCatalog(database(url + "&currentSchema=staging"))) {
      apply(catalog, new CreateTable(TABLE));
      assertThat(other.tableNames("default")).isEmpty();
    }
  }

  @Test
  void leavesTheDatabaseOfHiveMetastoreAlone() throws SQLException {
    execute(
        "CREATE TABLE public.\"DBS\" (); CREATE TABLE public.\"TBLS\" (); CREATE TABLE public.\"SDS\" ()");
    try (Catalog catalog = open()) {
      assertThatThrownBy(catalog::databaseNames).hasMessageContaining("hive.metastore.uris");
    }
    assertThatThrownBy(() -> execute("DROP SCHEMA skep")).hasMessageContaining("does not exist");
  }

  private static PostgresDatabase database(String url) {
    return new PostgresDatabase(new PostgresAddress(url, "", ""), Clock.systemUTC());
  }

  /** The server counts what a session reads, and keeps the counts apart during a transaction. */
  private static long rowsRead(PostgresDatabase database, Runnable work) {
    String count =
        "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class WHERE relname LIKE 'partition%'";
    database.update("BEGIN");
    long before = database.queryOne(count, row -> row.number(1)).orElseThrow();
    work.run();
    long after = database.queryOne(count, row -> row.number(1)).orElseThrow();
    database.update("COMMIT");
    return after - before;
  }
}
