package dev.skep.metastore.client;

import static com.google.common.base.Strings.nullToEmpty;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import dev.skep.metastore.mapping.Structs;
import dev.skep.storage.lock.Lock;
import dev.skep.storage.lock.Lock.Mode;
import dev.skep.storage.lock.Lock.Purpose;
import java.net.InetAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.DataOperationType;
import org.apache.hadoop.hive.metastore.api.HeartbeatRequest;
import org.apache.hadoop.hive.metastore.api.LockComponent;
import org.apache.hadoop.hive.metastore.api.LockLevel;
import org.apache.hadoop.hive.metastore.api.LockRequest;
import org.apache.hadoop.hive.metastore.api.LockState;
import org.apache.hadoop.hive.metastore.api.LockType;
import org.apache.hadoop.hive.metastore.api.ShowLocksRequest;
import org.apache.hadoop.hive.metastore.api.ShowLocksResponseElement;
import org.apache.hadoop.hive.metastore.api.UnlockRequest;

/** The metastore's table of locks, and how Skep's locks and their holders are spelled in it. */
final class LockTable {
  private static final String AGENT = "skep";
  private static final String LABEL = "lock=";
  private static final int LONGEST_LABEL = 700;

  /** Whose a lock is. The metastore keeps it as a line of text. */
  record Agent(String session, long process, long leaseMillis) {
    static Optional<Agent> of(ShowLocksResponseElement lock) {
      List<String> words = Splitter.on(' ').splitToList(nullToEmpty(lock.getAgentInfo()));
      return words.size() == 4 && words.getFirst().equals(AGENT)
          ? Optional.of(
              new Agent(words.get(1), Long.parseLong(words.get(2)), Long.parseLong(words.get(3))))
          : Optional.empty();
    }

    @Override
    public String toString() {
      return AGENT + " " + session + " " + process + " " + leaseMillis;
    }
  }

  private final Connection connection;
  private final String database;
  private final String user;
  private final Supplier<String> host = Suppliers.memoize(LockTable::hostName);

  LockTable(Connection connection, String database, String user) {
    this.connection = connection;
    this.database = database;
    this.user = user;
  }

  LockRequest requestFor(String name, Mode mode, Agent agent) {
    LockComponent component =
        new LockComponent(
            mode == Mode.SHARED ? LockType.SHARED_READ : LockType.EXCLUSIVE,
            LockLevel.PARTITION,
            database);
    // The metastore shortens and lowers names, so the hash decides and the label only informs.
    component.setTablename(Hashing.farmHashFingerprint64().hashString(name, UTF_8).toString());
    String label = URLEncoder.encode(name, UTF_8).toLowerCase(Locale.ROOT);
    component.setPartitionname(LABEL + (label.length() > LONGEST_LABEL ? "long" : label));
    component.setOperationType(DataOperationType.NO_TXN);
    LockRequest request = new LockRequest(List.of(component), user, host.get());
    request.setAgentInfo(agent.toString());
    return request;
  }

  /** Tells whether the lock was still there. */
  boolean renew(long id) {
    HeartbeatRequest request = new HeartbeatRequest();
    request.setLockid(id);
    return connection
        .find(
            "renew a lock",
            client -> {
              client.heartbeat(request);
              return id;
            })
        .isPresent();
  }

  void free(long id) {
    var _ =
        connection.find(
            "free a lock",
            client -> {
              client.unlock(new UnlockRequest(id));
              return id;
            });
  }

  List<ShowLocksResponseElement> list() {
    ShowLocksRequest request = new ShowLocksRequest();
    request.setDbname(database);
    return Structs.orEmpty(
        connection.read("list locks", client -> client.show_locks(request)).getLocks());
  }

  /** Each session's locks, newest first. */
  static Map<Agent, List<ShowLocksResponseElement>> byAgent(List<ShowLocksResponseElement> all) {
    return all.stream()
        .filter(lock -> Agent.of(lock).isPresent())
        .sorted(Comparator.comparingLong(ShowLocksResponseElement::getLockid).reversed())
        .collect(groupingBy(lock -> Agent.of(lock).orElseThrow()));
  }

  static long lastHeartbeat(List<ShowLocksResponseElement> locks) {
    return locks.stream().mapToLong(ShowLocksResponseElement::getLastheartbeat).max().orElse(0);
  }

  /** The lock on a table or folder that a row stands for, if it is a granted one of those. */
  static Optional<Lock> lockOf(ShowLocksResponseElement row) {
    String name =
        URLDecoder.decode(requireNonNull(row.getPartname()).substring(LABEL.length()), UTF_8);
    Mode mode = row.getType() == LockType.EXCLUSIVE ? Mode.EXCLUSIVE : Mode.SHARED;
    return Stream.of(Purpose.WRITE, Purpose.READ)
        .map(purpose -> new Lock(purpose, name.substring(name.indexOf(' ') + 1), mode))
        .filter(lock -> row.getState() == LockState.ACQUIRED && lock.name().equalsIgnoreCase(name))
        .findFirst();
  }

  private static String hostName() {
    try {
      return InetAddress.getLocalHost().getHostName();
    } catch (UnknownHostException _) {
      return "an unnamed host";
    }
  }
}
