package dev.skep.catalog.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Bucketing.SortColumn;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.AddPartition;
import dev.skep.catalog.CatalogChange.CreateTable;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Database;
import dev.skep.catalog.Index;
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
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteCatalogTest {
  private static final Instant NOW = Instant.ofEpochSecond(1_700_000_000);
  private static final TableName NAME = new TableName("default", "t");
  private static final List<String> VALUES =
      List.of("1", "01", "10", "2", "-3", "a", "a-b", "a/b", "a%2Fb", "a0", "'\"", "成都", "😀");
  private static final Table TABLE =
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

  @TempDir Path folder;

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
          .isSorted();
      for (int round = 0; round < 500; round++) {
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
  void refusesNewerFormatAndLeavesItUntouched() throws IOException {
    try (SqliteFile file = new SqliteFile(path())) {
      file.script("PRAGMA user_version = 2");
    }
    byte[] before = Files.readAllBytes(path());
    try (Catalog catalog = open()) {
      assertThatThrownBy(catalog::databaseNames).hasMessageContaining("has format version 2");
    }
    assertThat(path()).hasBinaryContent(before);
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

  private static void apply(Catalog catalog, CatalogChange... changes) {
    catalog.apply(List.of(changes), Catalog.Durability.DEFERRED);
  }

  private Catalog open() {
    return new SqliteCatalog(path(), Clock.systemUTC());
  }

  private Path path() {
    return folder.resolve("odd name?x=1#%41/catalog.db");
  }
}
