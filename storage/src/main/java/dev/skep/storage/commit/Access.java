package dev.skep.storage.commit;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.Lock.Purpose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * All that a statement is going to read and write. It is declared at once, so that the locks can be
 * taken in one order. Temporary tables need none.
 */
public final class Access {
  private final List<Lock> writeLocks = new ArrayList<>();
  private final Set<String> read = new LinkedHashSet<>();
  private final Set<String> written = new LinkedHashSet<>();
  private final Set<Table> seen = new LinkedHashSet<>();

  /** Scans a table, which then stays as it is until {@link Transaction#endReads}. */
  @CanIgnoreReturnValue
  public Access read(Table table) {
    table.checkSupported();
    if (!table.temporary()) {
      read.add(table.name().toString());
      seen.add(table);
    }
    return this;
  }

  /**
   * Adds files. Any number of statements may do so to one partition at once.
   *
   * @param staticValues the values of those leading partition columns that are known beforehand
   */
  @CanIgnoreReturnValue
  public Access append(Table table, List<String> staticValues) {
    // Partitions that are not known yet cannot be locked one by one against an overwrite.
    boolean known = staticValues.size() == table.partitionColumns().size();
    return write(table, staticValues, known ? Mode.SHARED : Mode.EXCLUSIVE);
  }

  /** Replaces or removes the files of the partitions that start with these values, or of all. */
  @CanIgnoreReturnValue
  public Access overwrite(Table table, List<String> staticValues) {
    return write(table, staticValues, Mode.EXCLUSIVE);
  }

  /** Creates, alters or drops a table, which is to be looked up once the lock is held. */
  @CanIgnoreReturnValue
  public Access define(TableName table) {
    writeLocks.add(new Lock(Purpose.WRITE, table.database(), Mode.SHARED));
    writeLocks.add(new Lock(Purpose.WRITE, table.toString(), Mode.EXCLUSIVE));
    written.add(table.toString());
    return this;
  }

  /** Creates a table. Any number of sessions may create temporary ones of one name at once. */
  @CanIgnoreReturnValue
  public Access create(Table table) {
    return table.temporary() ? this : define(table.name());
  }

  /** Creates, alters or drops a database, with any of its tables. */
  @CanIgnoreReturnValue
  public Access defineDatabase(String database) {
    writeLocks.add(new Lock(Purpose.WRITE, database.toLowerCase(Locale.ROOT), Mode.EXCLUSIVE));
    return this;
  }

  /** Changes users, roles or grants. No database has a dot in its name, so the subject is free. */
  @CanIgnoreReturnValue
  public Access defineRules() {
    writeLocks.add(new Lock(Purpose.WRITE, ".grants", Mode.EXCLUSIVE));
    return this;
  }

  /** Keeps a table from being altered or dropped, but not from being read or added to. */
  @CanIgnoreReturnValue
  public Access keep(TableName table) {
    keepDatabase(table.database());
    writeLocks.add(new Lock(Purpose.WRITE, table.toString(), Mode.SHARED));
    return this;
  }

  /** Keeps a database from being altered or dropped. */
  @CanIgnoreReturnValue
  public Access keepDatabase(String database) {
    writeLocks.add(new Lock(Purpose.WRITE, database, Mode.SHARED));
    return this;
  }

  /** Writes to a folder that is not known as a table's. */
  @CanIgnoreReturnValue
  public Access export(Location folder) {
    writeLocks.add(new Lock(Purpose.WRITE, folder.toString(), Mode.EXCLUSIVE));
    written.add(folder.toString());
    return this;
  }

  private Access write(Table table, List<String> values, Mode mode) {
    table.checkSupported();
    if (table.temporary()) {
      return this;
    }
    writeLocks.add(new Lock(Purpose.WRITE, table.name().database(), Mode.SHARED));
    for (int depth = 0; depth <= values.size(); depth++) {
      String subject = table.fullName(values.subList(0, depth));
      writeLocks.add(new Lock(Purpose.WRITE, subject, depth == values.size() ? mode : Mode.SHARED));
    }
    written.add(table.name().toString());
    seen.add(table);
    return this;
  }

  /** The locks that keep other writers away. */
  public List<Lock> writeLocks() {
    return writeLocks;
  }

  /** The subjects whose files are read. */
  Set<String> readSubjects() {
    return read;
  }

  /** The subjects whose readers must keep away during the swap. */
  Set<String> writtenSubjects() {
    return written;
  }

  /** The definitions that the statement was planned with. */
  Set<Table> seenTables() {
    return seen;
  }
}
