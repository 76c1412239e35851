package dev.skep.storage.lock;

import dev.skep.catalog.json.Document;
import java.util.List;

/** A session and the locks that it holds, as it tells others. */
public record Holder(long process, String user, List<Lock> locks) {
  public Holder {
    locks = List.copyOf(locks);
  }

  static Holder of(Document document) {
    return new Holder(
        document.number("process"),
        document.text("user"),
        document.each(
            "locks",
            lock ->
                new Lock(
                    Lock.Purpose.valueOf(lock.text("purpose")),
                    lock.text("subject"),
                    Lock.Mode.valueOf(lock.text("mode")))));
  }

  Document toDocument() {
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
    return "process " + process + " of user " + user;
  }
}
