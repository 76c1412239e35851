package dev.skep.engine.spark.bridge;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A statement as executors know it. It is broadcast, so each executor has one copy, which lives
 * until the statement ends and holds all that the statement's tasks share there.
 */
public final class Manifest implements Serializable {
  private static final long serialVersionUID = 1;

  /** The statements that run in this process. With a local master their tasks do too. */
  private static final Map<UUID, Consignee> AT_HOME = new ConcurrentHashMap<>();

  private final UUID id = UUID.randomUUID();
  private final byte[] credentials;
  private transient @Nullable Consignee abroad;
  private transient @Nullable Map<Integer, Object> opened;

  /** The credentials are the parcel from which another process makes the statement's context. */
  public Manifest(Consignee atHome, byte[] credentials) {
    this.credentials = credentials;
    AT_HOME.put(id, atHome);
  }

  public String id() {
    return id.toString();
  }

  /** Says that the statement has ended. */
  public void withdraw() {
    AT_HOME.remove(id);
  }

  synchronized Consignee consignee() {
    Consignee atHome = AT_HOME.get(id);
    if (atHome != null) {
      return atHome;
    }
    if (abroad == null) {
      abroad = ExecutorRuntime.consignee(credentials);
    }
    return abroad;
  }

  synchronized Object open(int number, byte[] parcel) {
    if (opened == null) {
      opened = new HashMap<>();
    }
    return opened.computeIfAbsent(number, _ -> consignee().unpack(parcel));
  }
}
