package dev.skep.session.upkeep;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.lookup.Targets;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.fs.Location;
import dev.skep.storage.lock.Holder;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Locks;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The locks that one session has taken with {@code LOCK}, until {@code UNLOCK} or its end. */
public final class ExplicitLocks {
  private static final ErrorCode NOT_LOCKED =
      ErrorCode.execution("NOT_LOCKED", "%s is not locked by this session");

  private final ListMultimap<String, Locks.Held> held = ArrayListMultimap.create();

  private ExplicitLocks() {}

  /**
   * A shared lock keeps others from changing the subject, and an exclusive one from reading too.
   */
  public static void lock(StorageStatement.Lock statement, StatementContext context) {
    StorageStatement.LockTarget target = statement.target();
    Lock.Mode mode = statement.exclusive() ? Lock.Mode.EXCLUSIVE : Lock.Mode.SHARED;
    String subject = subjectOf(target, context);
    List<Lock> locks = new ArrayList<>();
    var name = target.table();
    if (name == null) {
      locks.add(new Lock(Lock.Purpose.WRITE, subject, mode));
      context
          .catalog()
          .tableNames(subject)
          .forEach(table -> locks.add(new Lock(Lock.Purpose.READ, subject + "." + table, mode)));
    } else {
      Table table = Targets.baseTable(name, "LOCK", context);
      if (statement.exclusive()) {
        locks.addAll(new Access().overwrite(table, valuesOf(target, table, context)).writeLocks());
      }
      locks.add(new Lock(Lock.Purpose.READ, table.name().toString(), mode));
    }
    of(context).held.put(subject, context.warehouse().locks().acquire(locks));
  }

  public static void unlock(StorageStatement.Unlock statement, StatementContext context) {
    String subject = subjectOf(statement.target(), context);
    List<Locks.Held> locks = of(context).held.removeAll(subject);
    if (locks.isEmpty()) {
      throw NOT_LOCKED.of(subject);
    }
    locks.forEach(Locks.Held::close);
  }

  /** Lists the locks of every session, named as Hive names them: {@code db@table@ds=1}. */
  public static void show(StorageStatement.ShowLocks statement, StatementContext context) {
    StorageStatement.LockTarget target = statement.target();
    String wanted = target == null ? "" : subjectOf(target, context);
    List<List<String>> rows = new ArrayList<>();
    for (Holder holder : context.warehouse().locks().holders()) {
      SortedMap<String, Lock.Mode> modes = new TreeMap<>();
      holder.locks().stream()
          .filter(
              lock ->
                  wanted.isEmpty()
                      || (lock.subject() + "/").startsWith(wanted + "/")
                      || lock.subject().startsWith(wanted + "."))
          .filter(
              lock ->
                  context
                      .guard()
                      .map(guard -> guard.tables().seesLockOn(lock.subject()))
                      .orElse(true))
          .forEach(lock -> modes.merge(lock.subject(), lock.mode(), Comparators::max));
      modes.forEach(
          (subject, mode) -> {
            String shown =
                Location.isQualified(subject)
                    ? subject
                    : subject.replaceFirst("\\.", "@").replaceFirst("/", "@");
            rows.add(
                statement.extended()
                    ? List.of(shown, mode.name(), holder.toString())
                    : List.of(shown, mode.name()));
          });
    }
    context.returnText(
        statement.extended() ? List.of("tab_name", "mode", "holder") : List.of("tab_name", "mode"),
        rows);
  }

  private static ExplicitLocks of(StatementContext context) {
    return context.sessionState(ExplicitLocks.class, ExplicitLocks::new);
  }

  private static String subjectOf(StorageStatement.LockTarget target, StatementContext context) {
    var name = target.table();
    if (name == null) {
      return Lookups.database(requireNonNull(target.database()), context).name();
    }
    Table table = Targets.baseTable(name, "LOCK", context);
    List<String> values = valuesOf(target, table, context);
    return table.name() + (values.isEmpty() ? "" : "/" + table.partitionName(values));
  }

  private static List<String> valuesOf(
      StorageStatement.LockTarget target, Table table, StatementContext context) {
    PartitionSpec spec = target.partition();
    if (spec == null) {
      return List.of();
    }
    return Targets.partitions(table, spec, context)
        .getFirst()
        .values()
        .subList(0, PartitionSpecs.of(table, context).leading(spec).size());
  }
}
