package dev.skep.hbase;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.SnapshotDescription;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.security.AccessDeniedException;
import org.apache.hadoop.hbase.snapshot.SnapshotDoesNotExistException;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Creates, drops and restores one table in HBase. A snapshot stands in for the trash. Its name
 * holds the second in which the catalog's table was created, and that in which it expires.
 */
record Lifecycle(Admin admin, TableName name, Instant now) {
  private static final String TRASH = "skep-trash-";
  private static final Pattern IN_TRASH = Pattern.compile(TRASH + "\\d+-\\d{1,18}-.+");

  /** Says in the user's terms why the table cannot be used. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
      super(reason);
    }
  }

  void checkEnabled() throws IOException {
    if (!admin.tableExists(name)) {
      throw new Refusal("it does not exist");
    }
    if (!admin.isTableEnabled(name)) {
      throw new Refusal("it is disabled");
    }
  }

  void checkUsable(Set<String> families) throws IOException {
    checkEnabled();
    TableDescriptor table = admin.getDescriptor(name);
    for (String family : families) {
      if (!table.hasColumnFamily(Bytes.toBytes(family))) {
        throw new Refusal("it has no column family '" + family + "'");
      }
    }
  }

  boolean createOrAdopt(Set<String> families) throws IOException {
    if (admin.tableExists(name)) {
      checkUsable(families);
      return false;
    }
    admin.createTable(
        TableDescriptorBuilder.newBuilder(name)
            .setColumnFamilies(families.stream().map(ColumnFamilyDescriptorBuilder::of).toList())
            .build());
    return true;
  }

  void drop(Instant createdAt, Duration kept) throws IOException {
    if (!admin.tableExists(name)) {
      return;
    }
    if (admin.isTableEnabled(name)) {
      admin.disableTable(name);
    }
    if (kept.isPositive()) {
      admin.snapshot(
          prefix(createdAt) + now.plus(kept).getEpochSecond() + "-" + UUID.randomUUID(), name);
    }
    admin.deleteTable(name);
    expireTrash();
  }

  /** If the drop never got as far as its snapshot, the table is still there. */
  void restore(Instant createdAt) throws IOException {
    Optional<String> snapshot =
        trash().stream()
            .filter(
                kept ->
                    kept.getTableName().equals(name)
                        && kept.getName().startsWith(prefix(createdAt)))
            .max(Comparator.comparingLong(SnapshotDescription::getCreationTime))
            .map(SnapshotDescription::getName);
    boolean exists = admin.tableExists(name);
    if (exists == snapshot.isPresent()) {
      throw new Refusal(
          exists
              ? "a table of that name exists. Its earlier rows are in the snapshot "
                  + snapshot.orElseThrow()
              : "the trash has no snapshot of it");
    }
    if (snapshot.isPresent()) {
      admin.cloneSnapshot(snapshot.get(), name);
      admin.deleteSnapshot(snapshot.get());
    } else if (!admin.isTableEnabled(name)) {
      admin.enableTable(name);
    }
  }

  private void expireTrash() throws IOException {
    for (SnapshotDescription kept : trash()) {
      long expiry = Long.parseLong(kept.getName().substring(TRASH.length()).split("-")[1]);
      try {
        if (expiry < now.getEpochSecond()) {
          admin.deleteSnapshot(kept.getName());
        }
      } catch (SnapshotDoesNotExistException | AccessDeniedException _) {
        // Another session has deleted it, or it is another user's to delete.
      }
    }
  }

  private List<SnapshotDescription> trash() throws IOException {
    return admin.listSnapshots(IN_TRASH);
  }

  private static String prefix(Instant createdAt) {
    return TRASH + createdAt.getEpochSecond() + "-";
  }
}
