package dev.skep.storage.commit;

import static dev.skep.storage.commit.TestWarehouse.create;
import static dev.skep.storage.commit.TestWarehouse.define;
import static dev.skep.storage.commit.TestWarehouse.fill;
import static dev.skep.storage.commit.TestWarehouse.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CommitPointer;
import dev.skep.catalog.Database;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Partition;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.TrashEntry;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes every step of every kind of write go wrong, and looks at what the next session finds. */
@Execution(ExecutionMode.CONCURRENT)
class InterruptedCommitTest {
  enum Write {
    INSERT_ONE_FILE,
    INSERT,
    MULTI_INSERT,
    LOAD_OVERWRITE,
    CREATE_AS_SELECT,
    RENAME,
    TRUNCATE,
    DROP_PARTITION,
    DROP,
    EXPORT,
    ARCHIVE
  }

  /** A database of its own for one attempt. */
  private record Scene(String database, Location folder, Table plain, Table daily) {}

  @TempDir Path folder;
  private int scenes;
  private boolean onObjectStore;

  @ParameterizedTest
  @EnumSource
  void crashLeavesOldOrNewState(Write write) throws IOException {
    tryEveryStep(write, Faults.Kind.CRASH);
  }

  @ParameterizedTest
  @EnumSource(names = {"INSERT_ONE_FILE", "MULTI_INSERT", "LOAD_OVERWRITE", "RENAME"})
  void failureChangesNothing(Write write) throws IOException {
    tryEveryStep(write, Faults.Kind.FAILURE);
  }

  @ParameterizedTest
  @EnumSource(names = "DROP")
  void lostReplyLeavesOldOrNewState(Write write) throws IOException {
    tryEveryStep(write, Faults.Kind.LOST_REPLY);
  }

  @ParameterizedTest
  @EnumSource(
      names = {"INSERT_ONE_FILE", "MULTI_INSERT", "LOAD_OVERWRITE", "RENAME", "DROP", "ARCHIVE"})
  void crashOnObjectStoreLeavesOldOrNewState(Write write) throws IOException {
    onObjectStore = true;
    tryEveryStep(write, Faults.Kind.CRASH);
  }

  @ParameterizedTest
  @EnumSource(names = {"INSERT_ONE_FILE", "RENAME"})
  void failureOnObjectStoreChangesNothing(Write write) throws IOException {
    onObjectStore = true;
    tryEveryStep(write, Faults.Kind.FAILURE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void undoKeepsFileThatTookTheOldName(boolean onObjectStore) throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder, onObjectStore);
        Warehouse next = site.session()) {
      Scene scene = setUp(next);
      Location source = scene.folder().child("inbox/000000_0");
      for (int step = 0; next.files().exists(source); step++) {
        recover(site);
        attempt(site, new Faults(Faults.Kind.CRASH, step), Write.LOAD_OVERWRITE, scene);
      }
      fill(next, source.parent(), "arrived since");
      recover(site);
      assertThat(state(next, scene))
          .contains(
              "inbox/000000_0 arrived since", "inbox/000000_0_copy_1 loaded", "plain/000000_0 p0");
    }
  }

  @Test
  void fenceStopsWriterThatIsStillRunning() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse next = site.session()) {
      Scene scene = setUp(next);
      List<String> before = state(next, scene);
      Location work = dieOnceSwapping(site, next, scene);
      Swap stillRunning = new Swap(next, Journal.read(next.files(), work).orElseThrow());

      var _ = new Fence(next, List.of(work));

      assertThatThrownBy(() -> stillRunning.run(work)).isInstanceOf(NoSuchFileException.class);
      recover(site);
      assertThat(state(next, scene)).isEqualTo(before);
    }
  }

  @Test
  void keepsPointerWhileItsWorkFolderIsOutOfReach() throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder);
        Warehouse next = site.session()) {
      Scene scene = setUp(next);
      Location work = dieOnceSwapping(site, next, scene);
      next.files().rename(work, Warehouse.ROOT.child("away"));

      next.recover();

      assertThat(next.catalog().commitPointers()).hasSize(1);
      assertThat(site.notices()).anyMatch(notice -> notice.contains(work + " is not here"));
    }
  }

  /** Gives the work folder of a write that has planned its renames, and made none. */
  private static Location dieOnceSwapping(TestWarehouse site, Warehouse next, Scene scene) {
    for (int step = 0; ; step++) {
      recover(site);
      attempt(site, new Faults(Faults.Kind.CRASH, step), Write.TRUNCATE, scene);
      for (CommitPointer pointer : next.catalog().commitPointers()) {
        if (pointer.state() == CommitPointer.State.SWAPPING) {
          return Location.parse(pointer.folders().getFirst());
        }
      }
    }
  }

  private void tryEveryStep(Write write, Faults.Kind kind) throws IOException {
    try (TestWarehouse site = new TestWarehouse(folder, onObjectStore);
        Warehouse next = site.session()) {
      Scene scene = setUp(next);
      List<String> before = state(next, scene);
      attempt(site, Faults.none(), write, scene);
      List<String> after = state(next, scene);
      List<String> trashed = takeTrash(next);
      assertThat(after).isNotEqualTo(before);

      scene = setUp(next);
      for (int step = 0; ; step++) {
        Faults faults = new Faults(kind, step);
        boolean reported = attempt(site, faults, write, scene);
        recover(site);
        List<String> found = state(next, scene);
        if (reported || kind != Faults.Kind.FAILURE) {
          assertThat(found)
              .as("step %s", step)
              .isIn(reported ? List.of(after) : List.of(before, after));
        } else {
          assertThat(found).as("step %s", step).isEqualTo(before);
        }
        assertThat(takeTrash(next))
            .as("step %s", step)
            .isEqualTo(found.equals(after) ? trashed : List.of());
        assertThat(next.catalog().commitPointers()).isEmpty();
        if (!faults.struck()) {
          return;
        }
        scene = found.equals(after) ? setUp(next) : scene;
      }
    }
  }

  /** Recovers, dying one step later each time, and then once more for nothing. */
  private static void recover(TestWarehouse site) {
    for (int steps = 0; ; steps++) {
      try (Warehouse warehouse = site.session(new Faults(Faults.Kind.CRASH, steps))) {
        warehouse.recover();
        warehouse.recover();
        return;
      } catch (Faults.Crash _) {
        // The next process takes over.
      }
    }
  }

  private static boolean attempt(TestWarehouse site, Faults faults, Write write, Scene scene) {
    try (Warehouse warehouse = site.session(faults);
        Transaction transaction = warehouse.begin(new Access().defineDatabase(scene.database()))) {
      declare(write, scene, warehouse, transaction);
      transaction.commit();
      return true;
    } catch (Faults.Crash | SkepException | IOException _) {
      return false;
    }
  }

  private static void declare(
      Write write, Scene scene, Warehouse warehouse, Transaction transaction) throws IOException {
    TableChanges plain = transaction.table(scene.plain());
    TableChanges daily = transaction.table(scene.daily());
    Table fresh = define(warehouse, new TableName(scene.database(), "fresh"));
    Partition monday =
        warehouse.catalog().partition(scene.daily().name(), List.of("jan", "mon")).orElseThrow();
    switch (write) {
      case INSERT_ONE_FILE -> plain.append(List.of(), fill(warehouse, plain.stage(), "new"));
      case INSERT ->
          daily.append(List.of("feb", "wed"), fill(warehouse, daily.stage(), "new0", "new1"));

      case MULTI_INSERT -> {
        plain.append(List.of(), fill(warehouse, plain.stage(), "new0"));
        daily.overwrite(monday.values(), fill(warehouse, daily.stage(), "new1"));
        daily.overwrite(List.of("jan", "wed"), fill(warehouse, daily.stage(), "new2"));
      }
      case LOAD_OVERWRITE ->
          plain.moveIn(List.of(), List.of(scene.folder().child("inbox/000000_0")), true);
      case CREATE_AS_SELECT -> {
        transaction.table(fresh).create();
        transaction
            .table(fresh)
            .overwrite(List.of(), fill(warehouse, transaction.table(fresh).stage(), "new"));
      }
      case RENAME -> {
        transaction.change(new CatalogChange.AlterTable(scene.plain().name(), fresh));
        transaction.files().move(scene.folder().child("plain"), scene.folder().child("fresh"));
      }
      case TRUNCATE -> daily.truncate(PartitionFilter.ALL, Disposal.TRASH);
      case DROP_PARTITION ->
          warehouse
              .catalog()
              .partitions(scene.daily().name())
              .forEach(partition -> daily.dropPartition(partition, Disposal.TRASH));
      case DROP -> daily.drop(Disposal.TRASH);
      case EXPORT ->
          transaction
              .files()
              .export(
                  fill(warehouse, transaction.files().stage(scene.folder()), "new0", "new1"),
                  scene.folder().child("inbox"));
      case ARCHIVE -> {
        Location original = Location.parse(monday.storage().location());
        Location staged = transaction.files().stage(original);
        fill(warehouse, staged.child("data.har"), "packed");
        transaction.files().replaceContents(staged, original, Disposal.TRASH);
        transaction.change(
            new CatalogChange.PutPartition(
                scene.daily().name(), monday.withProperty(Partition.IS_ARCHIVED, "true")));
      }
    }
  }

  private Scene setUp(Warehouse warehouse) throws IOException {
    String database = "d" + scenes++;
    Location root = warehouse.defaultLocation(database);
    warehouse
        .catalog()
        .apply(
            List.of(
                new CatalogChange.CreateDatabase(
                    Database.of(database, Owner.user("skep"), warehouse.now())
                        .withLocation(root.toString()))),
            Catalog.Durability.DEFERRED);
    Table plain = create(warehouse, define(warehouse, new TableName(database, "plain")));
    Table daily =
        create(warehouse, define(warehouse, new TableName(database, "daily"), "month", "day"));
    fill(warehouse, root.child("plain"), "p0", "p1");
    fill(warehouse, root.child("inbox"), "loaded");
    write(warehouse, daily, List.of("jan", "mon"), false, "m");
    write(warehouse, daily, List.of("jan", "tue"), false, "t");
    return new Scene(database, root, plain, daily);
  }

  /** Every table, partition, folder and file of the scene, hidden ones too. */
  private static List<String> state(Warehouse warehouse, Scene scene) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Table table : warehouse.catalog().tables(scene.database())) {
      lines.add("table " + table.name().name());
      warehouse
          .catalog()
          .partitions(table.name())
          .forEach(partition -> lines.add(partition.values() + " " + partition.properties()));
    }
    describe(warehouse, scene.folder(), scene.folder(), lines);
    return lines;
  }

  private static List<String> takeTrash(Warehouse warehouse) throws IOException {
    List<String> lines = new ArrayList<>();
    for (TrashEntry entry : warehouse.trash().entries()) {
      for (TrashEntry.Item item : entry.items()) {
        describe(warehouse, item.kept().parent(), item.kept(), lines);
      }
      warehouse.trash().delete(entry.id());
    }
    return lines.stream().sorted().toList();
  }

  private static void describe(
      Warehouse warehouse, Location root, Location location, List<String> lines)
      throws IOException {
    if (!warehouse.files().isFolder(location)) {
      lines.add(root.relativize(location) + " " + TestWarehouse.text(warehouse, location));
      return;
    }
    lines.add(root.relativize(location) + "/");
    for (FileStatus child : warehouse.files().list(location)) {
      describe(warehouse, root, child.location(), lines);
    }
  }
}
