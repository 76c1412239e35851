package dev.skep.storage.commit;

import static dev.skep.storage.commit.TestWarehouse.create;
import static dev.skep.storage.commit.TestWarehouse.define;
import static dev.skep.storage.commit.TestWarehouse.fill;
import static dev.skep.storage.commit.TestWarehouse.read;
import static dev.skep.storage.commit.TestWarehouse.write;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Locks;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConcurrencyTest {
  private static final Settings IMPATIENT = Settings.DEFAULTS.with(Locks.TIMEOUT.key(), "0");
  private static final TableName NAME = new TableName("default", "t");

  private interface Work {
    void run(int number, Warehouse warehouse) throws IOException;
  }

  @TempDir Path folder;

  @Test
  void fourProcessesCreateTheWarehouseAndInsertIntoOnePartition() throws Exception {
    List<String> rows = IntStream.range(0, 4).mapToObj(number -> "row " + number).toList();
    List<Process> processes = new ArrayList<>();
    for (String row : rows) {
      processes.add(BusyProcess.start(folder, row));
    }
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }
    try (Warehouse warehouse = open(Settings.DEFAULTS)) {
      assertThat(read(warehouse, BusyProcess.tableOf(warehouse)))
          .containsExactlyInAnyOrderElementsOf(rows);
    }
  }

  @Test
  void locksNameTheirHolderAndDieWithIt() throws Exception {
    try (Warehouse warehouse = open(IMPATIENT)) {
      Table table = BusyProcess.tableOf(warehouse);
      Process holder = BusyProcess.start(folder, "stall");
      try {
        assertThat(holder.inputReader(UTF_8).readLine()).isEqualTo("staged");
        assertThat(read(warehouse, table)).isEmpty();
        assertThatThrownBy(() -> write(warehouse, table, List.of("x"), false, "row"))
            .hasMessageContaining("default.t is held by process " + holder.pid());
      } finally {
        holder.destroyForcibly().waitFor();
      }
      write(warehouse, table, List.of("x"), false, "row");
      assertThat(warehouse.files().list(Location.parse(table.storage().location())))
          .extracting(FileStatus::name)
          .containsExactly("p=x");
      assertThat(warehouse.locks().holders()).isEmpty();
    }
  }

  @Test
  void readersSeeEachOverwriteWholeOrNotAtAll() throws Exception {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse first = site.session()) {
      Table table = create(first, define(first, NAME));
      write(first, table, List.of(), true, "", "", "");
      inParallel(
          site,
          6,
          (number, warehouse) -> {
            for (int round = 0; round < 8; round++) {
              String version = number + "." + round;
              if (number % 2 == 0) {
                write(warehouse, table, List.of(), true, version, version, version);
              } else {
                List<String> seen = read(warehouse, table);
                assertThat(seen).hasSize(3).containsOnly(seen.getFirst());
              }
            }
          });
    }
  }

  @Test
  void rewritingTableFromItselfLosesNoUpdate() throws Exception {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse first = site.session()) {
      Table table = create(first, define(first, NAME));
      write(first, table, List.of(), true, "");
      inParallel(
          site,
          4,
          (_, warehouse) -> {
            for (int round = 0; round < 5; round++) {
              try (Transaction transaction =
                  warehouse.begin(new Access().read(table).overwrite(table, List.of()))) {
                String next = read(warehouse, table).getFirst() + "x";
                transaction
                    .table(table)
                    .overwrite(List.of(), fill(warehouse, transaction.table(table).stage(), next));
                transaction.commit();
              }
            }
          });
      assertThat(read(first, table)).containsExactly("x".repeat(20));
    }
  }

  @Test
  void writersOfDifferentPartitionsDoNotWaitForEachOther() throws IOException {
    try (Warehouse one = open(IMPATIENT);
        Warehouse other = open(IMPATIENT)) {
      Table table = BusyProcess.tableOf(one);
      try (Transaction _ = one.begin(new Access().overwrite(table, List.of("a")))) {
        write(other, table, List.of("b"), true, "b");
        assertThatThrownBy(() -> write(other, table, List.of("a"), false, "a"))
            .hasMessageContaining("default.t/p=a is held");
      }
      assertThat(read(one, table)).containsExactly("b");
    }
  }

  @Test
  void writeIsHiddenFromPatternsAndFailsIfItsFolderIsRemoved() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session()) {
      Table table = create(warehouse, define(warehouse, NAME));
      Location home = Location.parse(table.storage().location());
      try (Transaction transaction = warehouse.begin(new Access().append(table, List.of()))) {
        transaction
            .table(table)
            .append(List.of(), fill(warehouse, transaction.table(table).stage(), "row"));
        assertThat(warehouse.files().glob(home.child("*"))).isEmpty();
        warehouse.files().delete(home);
        assertThatThrownBy(transaction::commit)
            .hasMessageContaining("removed while it was being written");
      }
    }
  }

  @Test
  void statementPlannedBeforeAnAlterIsRefused() {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session()) {
      Table table = create(warehouse, define(warehouse, NAME));
      warehouse
          .catalog()
          .apply(
              List.of(new CatalogChange.AlterTable(table.withLocation("skep:/elsewhere"))),
              Catalog.Durability.DEFERRED);
      assertThatThrownBy(() -> read(warehouse, table))
          .hasMessageContaining("altered or dropped default.t");
    }
  }

  @Test
  void statementThatCannotLookUpItsTableKeepsNoLock() throws SQLException {
    try (Warehouse warehouse = open(IMPATIENT)) {
      Table table = create(warehouse, define(warehouse, NAME));
      Path catalog = warehouse.site().home().resolve("catalog.db");
      try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + catalog);
          Statement statement = connection.createStatement()) {
        statement.execute("DROP TABLE tables");
      }
      assertThatThrownBy(() -> read(warehouse, table))
          .hasMessageContaining("Cannot use the catalog");
      assertThat(warehouse.locks().holders()).isEmpty();
    }
  }

  private Warehouse open(Settings settings) {
    return Warehouse.open(
        TestWarehouse.site(folder, Clock.systemUTC()), () -> settings, Notices.IGNORED);
  }

  private static void inParallel(TestWarehouse site, int sessions, Work work) throws Exception {
    List<Callable<Integer>> tasks = new ArrayList<>();
    for (int number : IntStream.range(0, sessions).toArray()) {
      tasks.add(
          () -> {
            try (Warehouse warehouse = site.session()) {
              work.run(number, warehouse);
              return number;
            }
          });
    }
    try (ExecutorService threads = Executors.newFixedThreadPool(sessions)) {
      for (Future<Integer> result : threads.invokeAll(tasks)) {
        result.get();
      }
    }
  }
}
