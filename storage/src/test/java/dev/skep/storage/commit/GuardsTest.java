package dev.skep.storage.commit;

import static dev.skep.storage.commit.TestWarehouse.create;
import static dev.skep.storage.commit.TestWarehouse.define;
import static dev.skep.storage.commit.TestWarehouse.fill;
import static dev.skep.storage.commit.TestWarehouse.read;
import static dev.skep.storage.commit.TestWarehouse.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The folders that SQL files cannot name: the home directory, Skep's home, and links to them. */
class GuardsTest {
  private static final TableName NAME = new TableName("default", "t");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "home",
        "link",
        "home/.skep",
        "home/.skep/fs",
        "home/.skep/locks",
        "home/.skep/fs/user/hive/warehouse"
      })
  void vitalFolderIsNeitherOverwrittenNorDropped(String path) throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session()) {
      warehouse.files().createFolder(warehouse.paths().warehouseFolder());
      Files.createDirectories(folder.resolve("home/.skep/locks"));
      Files.createSymbolicLink(folder.resolve("link"), folder.resolve("home"));
      Path precious = Files.writeString(folder.resolve(path).resolve("part-precious"), "keep");
      Table table =
          create(
              warehouse,
              define(warehouse, NAME).withLocation(Location.of(folder.resolve(path)).toString()));

      assertThatThrownBy(() -> write(warehouse, table, List.of(), true, "new"))
          .hasMessageStartingWith("Refusing to empty or remove");
      try (Transaction transaction = warehouse.begin(new Access().define(NAME))) {
        transaction.table(table).drop(Disposal.PURGE);
        transaction.commit();
      }

      assertThat(precious).hasContent("keep");
      assertThat(warehouse.catalog().table(NAME)).isEmpty();
      assertThat(site.notices()).singleElement().asString().startsWith("Left file:");
    }
  }

  @Test
  void trashExpiresAfterSevenDays() throws IOException {
    Instant start = Instant.parse("2024-01-01T00:00:00Z");
    for (int day : List.of(0, 1, 7, 9)) {
      Site site =
          TestWarehouse.site(folder, Clock.fixed(start.plus(Duration.ofDays(day)), ZoneOffset.UTC));
      try (Warehouse warehouse = Warehouse.open(site, () -> Settings.DEFAULTS, Notices.IGNORED)) {
        Table table = BusyProcess.tableOf(warehouse);
        write(warehouse, table, List.of("x"), true, "day " + day);
        List<String> kept = new ArrayList<>();
        for (TrashEntry entry : warehouse.trash().entries()) {
          kept.add(TestWarehouse.text(warehouse, entry.items().getFirst().kept()));
        }
        assertThat(kept)
            .isEqualTo(
                Map.of(
                        0,
                        List.of(),
                        1,
                        List.of("day 0"),
                        7,
                        List.of("day 0", "day 1"),
                        9,
                        List.of("day 1", "day 7"))
                    .get(day));
      }
    }
  }

  @Test
  void trashPassesOverWhatOthersHavePutThere() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session()) {
      Path photos = Files.createDirectories(folder.resolve("home/.skep/trash/2019 photos"));
      Path notes = Files.writeString(photos.resolveSibling(".DS_Store"), "icons");
      Table table = create(warehouse, define(warehouse, NAME));
      write(warehouse, table, List.of(), true, "first");
      write(warehouse, table, List.of(), true, "second");

      assertThat(warehouse.trash().entries()).hasSize(1);
      assertThat(List.of(photos, notes)).allMatch(Files::exists);
      assertThat(site.notices()).isEmpty();
    }
  }

  @Test
  void folderOfAnotherSessionsTemporaryTablesIsNotEmptied() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse other = site.session()) {
      Table table = create(other, define(other, NAME).withLocation("skep:/tmp"));
      try (Warehouse owner = site.session()) {
        fill(owner, owner.newScratchLocation(), "row");
        assertThatThrownBy(() -> write(other, table, List.of(), true, "new"))
            .hasMessageEndingWith("it holds another session's temporary tables");
      }
      write(other, table, List.of(), true, "new");
    }
  }

  @Test
  void nearlyFullDiskCostsTheTrashExceptWhileItIsRestoredFrom() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session(Faults.nearlyFullDisk())) {
      Table table = create(warehouse, define(warehouse, NAME));
      for (String text : List.of("first", "second", "third")) {
        write(warehouse, table, List.of(), true, text);
      }
      assertThat(warehouse.trash().entries()).hasSize(1);
      assertThat(site.notices()).singleElement().asString().contains("nearly full");

      try (Transaction transaction = warehouse.begin(new Access().define(NAME))) {
        Restoration.declare(warehouse.trash().entries().getFirst(), warehouse, transaction);
        transaction.commit();
      }
      assertThat(read(warehouse, table)).containsExactly("second");
    }
  }

  @Test
  void loadingRelativeLinkKeepsItsRows() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse warehouse = site.session()) {
      Table table = create(warehouse, define(warehouse, NAME));
      Files.writeString(folder.resolve("monday"), "row");
      Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("monday"));
      try (Transaction transaction = warehouse.begin(new Access().append(table, List.of()))) {
        transaction.table(table).moveIn(List.of(), List.of(Location.of(link)), false);
        transaction.commit();
      }
      assertThat(read(warehouse, table)).containsExactly("row");
    }
  }

  @Test
  void temporaryTableHidesPermanentOneAndEndsWithItsSession() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse other = site.session()) {
      Table permanent = create(other, define(other, NAME, "p"));
      Location scratch;
      try (Warehouse warehouse = site.session()) {
        Table temporary = permanent.withTemporary(true);
        scratch = warehouse.defaultLocation(temporary);
        temporary = create(warehouse, temporary.withLocation(scratch.toString()));
        write(warehouse, temporary, List.of("x"), false, "mine");
        assertThat(read(warehouse, temporary)).containsExactly("mine");
        assertThat(read(other, permanent)).isEmpty();
        assertThat(other.files().exists(scratch)).isTrue();
      }
      assertThat(other.files().exists(scratch)).isFalse();
    }
  }
}
