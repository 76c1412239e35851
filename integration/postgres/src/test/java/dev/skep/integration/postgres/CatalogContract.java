package dev.skep.integration.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Bucketing.SortColumn;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.AlterTable;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.CatalogChange.DropPartition;
import dev.skep.catalog.CatalogChange.DropTable;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.PutPartition;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Database;
import dev.skep.catalog.Index;
import dev.skep.catalog.Occupant;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionFilter.Condition;
import dev.skep.catalog.PartitionFilter.NumberRange;
import dev.skep.catalog.PartitionFilter.OneOf;
import dev.skep.catalog.PartitionFilter.TextRange;
import dev.skep.catalog.SessionCatalog;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.StoredFunction;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.View;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Privilege;
import dev.skep.catalog.access.Securable;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every catalog in a SQL database must do. */
abstract class CatalogContract {
  static final Instant NOW = Instant.ofEpochSecond(1_700_000_000);
  static final TableName NAME = new TableName("default", "t");
  private static final List<String> VALUES =
      List.of(
          "1", "01", "10", "2", "-3", "a", "a-b", "a/b", "a%2Fb", "a0", "'\"", "成都", "😀", "B",
          "a b", "a\0", "a\1", "a\1\1", "{,}\\");
  static final Table TABLE =
      Table.of(
              NAME,
              List.of(new TableColumn("a", Types.parse("map<string,decimal(9,2)>"), "注释")),
              Owner.user("ann"),
              NOW)
          .withPartitionColumns(
              List.of(
                  new TableColumn("p", PrimitiveType.STRING),
                  new TableColumn("q", PrimitiveType.STRING)))
          .withLocation("skep:/t");

  private static final Comparator<String> BY_BYTES = Comparator.comparing(Bytes::of);

  /** Another session's way to this test's catalog, which starts out missing. */
  abstract Catalog open();

  /** A connection to the same database, on which the catalog's tables have their plain names. */
  abstract Connection connect() throws SQLException;

  abstract String statementSettingVersion(int version);

  @Test
  void keepsEveryPartOfDefinition() {
    Table table =
        TABLE
            .withStorage(
                new Storage(
                    "file:/x?y",
                    StorageFormat.ORC,
                    Map.of("field.delim", "\0"),
                    new Bucketing(List.of("a"), 4, List.of(new SortColumn("a", false))),
                    new Skew(
                        List.of("a"),
                        List.of(List.of("1")),
                        true,
                        Map.of(List.of("1"), "file:/one"))))
            .withProperty("k", "line\nbreak")
            .withConstraints(
                List.of(
                    new Constraint(
                        "fk",
                        Constraint.Kind.FOREIGN_KEY,
                        List.of("a"),
                        "1",
                        new Constraint.Reference(NAME, List.of("b")),
                        true,
                        false,
                        true)))
            .withIndexes(
                List.of(
                    new Index("i", List.of("a"), "compact", "skep:/i", "why", Map.of("x", "y"))))
            .withView(new View("select *", "select a", "other"));
    Partition partition = Partition.of(table, List.of("a/b", "%"), NOW).withProperty("k", "v");
    try (Catalog catalog = open()) {
      apply(catalog, new CreateTable(table), new AddPartition(NAME, partition));
    }
    try (Catalog catalog = open()) {
      assertThat(catalog.table(NAME)).contains(table);
      assertThat(catalog.partitions(NAME)).containsExactly(partition);
    }
  }

  @Test
  void functionsGoWithTheirDatabase() {
    StoredFunction function =
        new StoredFunction(
            "Shop", "F", "a.B", List.of(new StoredFunction.Resource("JAR", "skep:/b.jar")));
    try (Catalog catalog = open()) {
      apply(
          catalog,
          new CatalogChange.CreateDatabase(Database.of("shop", Owner.user("ann"), NOW)),
          new CatalogChange.CreateFunction(function));
      assertThat(catalog.functions("SHOP")).containsExactly(function);
      apply(catalog, new CatalogChange.DropDatabase("shop"));
      assertThat(catalog.functions("shop")).isEmpty();
    }
  }

  @Test
  void failedListOfChangesLeavesNone() {
    try (Catalog shared = open();
        Catalog catalog = new SessionCatalog(shared)) {
      Table temporary = TABLE.withName(new TableName("default", "scratch")).withTemporary(true);
      assertThatThrownBy(
              () ->
                  apply(
                      catalog,
                      new CreateTable(temporary),
                      new CreateTable(TABLE),
                      new CreateTable(TABLE)))
          .hasMessage("Table already exists: default.t");
      assertThat(catalog.tableNames("default")).isEmpty();
    }
  }

  @Test
  void indexesFindExactlyWhatFilterMatches() {
    Random random = new Random(1);
    try (Catalog catalog = open()) {
      apply(catalog, new CreateTable(TABLE));
      apply(
          catalog,
          Lists.cartesianProduct(VALUES, VALUES).stream()
              .map(values -> new AddPartition(NAME, Partition.of(TABLE, values, NOW)))
              .toArray(CatalogChange[]::new));
      List<Partition> all = catalog.partitions(NAME);
      assertThat(all)
          .map(partition -> TABLE.partitionName(partition.values()))
          .hasSize(VALUES.size() * VALUES.size())
          .isSortedAccordingTo(BY_BYTES);
      for (int round = 0; round < 300; round++) {
        PartitionFilter filter =
            new PartitionFilter(
                Stream.generate(() -> condition(random)).limit(1 + random.nextInt(2)).toList());
        assertThat(catalog.partitions(NAME, filter))
            .as("%s", filter)
            .isEqualTo(
                all.stream().filter(partition -> filter.matches(partition.values())).toList());
      }
    }
  }

  @Test
  void keepsOddNamesApartAndInTheOrderOfTheirBytes() {
    List<String> names =
        List.of("a\0", "a\0b", "a\1", "a\1\1", "a b", "a%", "a'; --", "a_b", "ab", "é", "�", "😀");
    try (Catalog catalog = open()) {
      for (String name : names.reversed()) {
        apply(catalog, new CreateTable(named(name).withLocation("file:/" + name)));
      }
      assertThat(catalog.tableNames("default")).isEqualTo(names);
      assertThat(catalog.tables("default")).map(table -> table.name().name()).isEqualTo(names);
      for (String name : names) {
        assertThat(catalog.occupantsAtOrBelow("file:/" + name))
            .containsExactly(
                new Occupant(new TableName("default", name), List.of(), "file:/" + name));
      }
    }
  }

  @Test
  void findsOccupantsBelowFolderButNotBesideIt() {
    try (Catalog catalog = open()) {
      apply(
          catalog,
          new CreateTable(TABLE),
          new AddPartition(NAME, partition("1", "2")),
          new CreateTable(named("dash").withLocation("skep:/t-1")),
          new CreateTable(named("zero").withLocation("skep:/t0")),
          new CreateTable(named("upper").withLocation("skep:/T/x")));
      assertThat(catalog.occupantsAtOrBelow("skep:/t"))
          .containsExactlyInAnyOrder(
              new Occupant(NAME, List.of(), "skep:/t"),
              new Occupant(NAME, List.of("1", "2"), "skep:/t/p=1/q=2"));
    }
  }

  @Test
  void changesPartitionsInTheOrderGiven() {
    Partition first = partition("1", "1");
    Partition second = partition("2", "2");
    try (Catalog catalog = open()) {
      apply(
          catalog,
          new CreateTable(TABLE),
          new AddPartition(NAME, first),
          new AddPartition(NAME, second),
          new DropPartition(NAME, first.values()),
          new AddPartition(NAME, first.withProperty("k", "again")),
          new PutPartition(NAME, second.withProperty("k", "old")),
          new PutPartition(NAME, second.withLocation("file:/moved")));
      assertThat(catalog.partitions(NAME, PartitionFilter.ALL.and(new NumberRange(1, 1, 2))))
          .containsExactly(first.withProperty("k", "again"), second.withLocation("file:/moved"));
      assertThatThrownBy(
              () ->
                  apply(
                      catalog,
                      new AddPartition(NAME, partition("3", "3")),
                      new AddPartition(NAME, second)))
          .hasMessage("Partition already exists: p=2/q=2");
      assertThatThrownBy(
              () ->
                  apply(
                      catalog,
                      new DropPartition(NAME, first.values()),
                      new DropPartition(NAME, first.values())))
          .hasMessage("Partition not found p=1/q=1");
      assertThat(catalog.partitions(NAME))
          .map(Partition::values)
          .containsExactly(first.values(), second.values());
    }
  }

  @Test
  void partitionsFollowRenameAndGoWithDrop() {
    Table renamed = named("u");
    try (Catalog catalog = open()) {
      apply(catalog, new CreateTable(TABLE), new AddPartition(NAME, partition("1", "1")));
      apply(catalog, new CatalogChange.AlterTable(NAME, renamed));
      assertThat(catalog.partition(renamed.name(), List.of("1", "1")))
          .contains(partition("1", "1"));
      apply(catalog, new CatalogChange.DropTable(renamed.name()), new CreateTable(renamed));
      assertThat(catalog.partitions(renamed.name())).isEmpty();
    }
  }

  @Test
  void sessionsThatStartTogetherSetUpOneCatalogAndOneWinsEachName() {
    List<String> outcomes =
        together(
            session -> {
              try (Catalog catalog = open()) {
                apply(catalog, new CreateTable(named("own" + session)));
                apply(catalog, new CreateTable(TABLE));
                return "created";
              } catch (SkepException e) {
                return e.code().name();
              }
            });
    assertThat(outcomes).containsOnlyOnce("created").containsOnly("created", "TABLE_EXISTS");
    try (Catalog catalog = open()) {
      assertThat(catalog.tableNames("default")).hasSize(outcomes.size() + 1);
    }
  }

  @Test
  void noTableOutlivesItsDatabase() {
    Table table = TABLE.withName(new TableName("shop", "t"));
    try (Catalog creator = open();
        Catalog dropper = open()) {
      for (int round = 0; round < 30; round++) {
        apply(
            creator, new CatalogChange.CreateDatabase(Database.of("shop", Owner.user("ann"), NOW)));
        CompletableFuture<Boolean> dropped =
            CompletableFuture.runAsync(() -> apply(dropper, new CatalogChange.DropDatabase("shop")))
                .handle((_, failure) -> failure == null);
        try {
          apply(creator, new CreateTable(table));
          assertThat(dropped.join()).isFalse();
          apply(
              creator,
              new CatalogChange.DropTable(table.name()),
              new CatalogChange.DropDatabase("shop"));
        } catch (SkepException e) {
          assertThat(e).hasMessage("Database does not exist: shop");
          assertThat(dropped.join()).isTrue();
        }
      }
    }
  }

  @Test
  void addsTableThatAnEarlierReleaseLacked() throws SQLException {
    try (Catalog catalog = open()) {
      apply(catalog, new CreateTable(TABLE));
    }
    execute("DROP TABLE functions");
    try (Catalog catalog = open()) {
      assertThat(catalog.functions("default")).isEmpty();
      assertThat(catalog.table(NAME)).contains(TABLE);
    }
  }

  @Test
  void refusesNewerFormatAndAddsNothingToIt() throws SQLException {
    try (Catalog catalog = open()) {
      apply(catalog, new CreateTable(TABLE));
    }
    execute("DROP TABLE functions");
    execute(statementSettingVersion(2));
    try (Catalog catalog = open()) {
      assertThatThrownBy(catalog::databaseNames).hasMessageContaining("has format version 2");
    }
    assertThatThrownBy(() -> execute("DELETE FROM functions")).isInstanceOf(SQLException.class);
  }

  void execute(String sql) throws SQLException {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  static Partition partition(String... values) {
    return Partition.of(TABLE, List.of(values), NOW);
  }

  private static Table named(String name) {
    return TABLE.withName(new TableName("default", name));
  }

  @Test
  void grantsMoveWithTheirTableOrNotAtAll() {
    TableName namesake = new TableName("default", "t/成都");
    Grant grant =
        new Grant(
            new Securable.OfTable(NAME, List.of("a/b", "%"), "a"),
            Principal.user("Ann O'Neil"),
            Privilege.SELECT,
            true,
            "bob",
            NOW);
    try (Catalog catalog = new SessionCatalog(open())) {
      AccessRules rules = new AccessRules(catalog);
      apply(
          catalog,
          new CreateTable(TABLE),
          new PutAccessRule(grant.withGrantOption(false)),
          new PutAccessRule(grant));
      assertThat(rules.grantsWithin(NAME)).containsExactly(grant);

      assertThatThrownBy(
              () ->
                  apply(
                      catalog, new AlterTable(NAME, TABLE.withName(new TableName("missing", "t")))))
          .isInstanceOf(SkepException.class);
      assertThat(rules.grants()).containsExactly(grant);

      apply(catalog, new AlterTable(NAME, TABLE.withName(namesake)));
      assertThat(rules.grantsWithin(NAME)).isEmpty();
      assertThat(rules.grantsWithin(namesake)).hasSize(1);

      apply(catalog, new DropTable(namesake));
      assertThat(rules.grants()).isEmpty();
    }
  }

  private static List<String> together(IntFunction<String> session) {
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      return IntStream.range(0, 8)
          .mapToObj(number -> CompletableFuture.supplyAsync(() -> session.apply(number), threads))
          .toList()
          .stream()
          .map(CompletableFuture::join)
          .toList();
    }
  }

  private static Condition condition(Random random) {
    int column = random.nextInt(2);
    String first = VALUES.get(random.nextInt(VALUES.size()));
    String second = VALUES.get(random.nextInt(VALUES.size()));
    return switch (random.nextInt(5)) {
      case 0 -> new OneOf(column, Set.copyOf(List.of(first, second)));
      case 1 ->
          new TextRange(
              column, random.nextBoolean() ? null : first, random.nextBoolean() ? null : second);
      case 2 -> new NumberRange(column, random.nextInt(-5, 5), random.nextInt(12));
      default -> new OneOf(column, Set.of(first));
    };
  }

  static void apply(Catalog catalog, CatalogChange... changes) {
    catalog.apply(List.of(changes), Catalog.Durability.DEFERRED);
  }
}
