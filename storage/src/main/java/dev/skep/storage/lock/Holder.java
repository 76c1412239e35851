package dev.skep.storage.lock;

import dev.skep.catalog.json.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session and the locks that it holds, as it tells others.
 *
 * @param host its machine, where locks hold between machines
 */
public record Holder(long process, String user, @Nullable String host, List<Lock> locks) {
  public Holder {
    locks = List.copyOf(locks);
  }

  public static Holder of(Document document, @Nullable String host) {
    return new Holder(
        document.number("process"),
        document.text("user"),
        host,
        document.each(
            "locks",
            lock ->
                new Lock(
                    Lock.Purpose.valueOf(lock.text("purpose")),
                    lock.text("subject"),
                    Lock.Mode.valueOf(lock.text("mode")))));
  }

  /** All but the host, which a store knows better. */
  public Document toDocument() {
    return new Document()
        .put("process", process)
        .put("user", user)
        .putEach(
            "locks",
            locks,
            lock ->
                new Document()
                    .put("purpose", lock.purpose())
                    .put("subject", lock.subject())
                    .put("mode", lock.mode()));
  }

  @Override
  public String toString() {
    return "process " + process + " of user " + user + (host == null ? "" : " on " + host);
  }
}
