package dev.skep.integration.release.safety;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.release.Processes;
import dev.skep.integration.release.safety.History.Event;
import dev.skep.integration.release.safety.Operation.Row;
import dev.skep.integration.support.Child;
import dev.skep.session.Session;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Eight processes read, insert, overwrite and drop the partitions of one table at once. */
class EightProcessesTest {
  private static final int PROCESSES = 8;
  private static final int PARTITIONS = 4;
  private static final Duration RUN =
      Duration.ofSeconds(Integer.getInteger("skep.soak.seconds", 4));
  private static final String STOP = "stop";

  @Test
  void someOrderOfTheCommitsExplainsEveryRead(@TempDir Path folder) throws Exception {
    List<List<Event>> events = new ArrayList<>();
    List<Child> children = new ArrayList<>();
    try (Session session = Scene.open(folder)) {
      session.execute("CREATE TABLE t (id BIGINT) PARTITIONED BY (p INT)");
      for (int number = 0; number < PROCESSES; number++) {
        children.add(
            Child.start(
                Processes.java(List.of("-Xmx256m"), Worker.class, folder.toString(), "" + number)));
      }
      children.forEach(child -> child.awaitText("running"));
      Thread.sleep(RUN);
      Files.createFile(folder.resolve(STOP));
      for (int number = 0; number < PROCESSES; number++) {
        assertThat(children.get(number).awaitExit().lines()).containsExactly("running");
        try (var in = new ObjectInputStream(Files.newInputStream(folder.resolve("" + number)))) {
          events.add(List.of((Event[]) in.readObject()));
        }
      }
      events.add(List.of(new Event(read(session), Long.MAX_VALUE, Long.MAX_VALUE)));
    } finally {
      children.forEach(Child::close);
    }

    assertThat(new History(events).unexplained()).isEmpty();
    assertThat(Snapshot.pathsIn(folder).toString()).doesNotContain(".skep-staging");
    List<Event> all = events.stream().flatMap(List::stream).toList();
    System.out.printf(
        "%s; the slowest took %d ms%n",
        all.stream().collect(groupingBy(e -> e.operation().getClass().getSimpleName(), counting())),
        all.stream().mapToLong(event -> event.end() - event.start()).max().orElseThrow() / 1000000);
  }

  @Test
  void checkerRefusesTornStaleAndDoubledReads() {
    Event insert = new Event(new Operation.Insert(7, List.of(0, 1), false), 10, 20);
    Row first = new Row(7, 0);
    Row second = new Row(7, 1);

    assertThat(withRead(insert, 15, first, second).unexplained()).isEmpty();
    assertThat(withRead(insert, 15).unexplained()).isEmpty();
    assertThat(withRead(insert, 15, first).unexplained()).isNotEmpty();
    assertThat(withRead(insert, 25).unexplained()).isNotEmpty();
    assertThat(withRead(insert, 5, first, second).unexplained()).isNotEmpty();
    assertThat(withRead(insert, 25, first, second, second).unexplained()).isNotEmpty();
  }

  private static History withRead(Event write, long time, Row... rows) {
    Event read = new Event(new Operation.Read(List.of(rows)), time, time + 1);
    return new History(List.of(List.of(write), List.of(read)));
  }

  private static Operation read(Session session) {
    return new Operation.Read(
        session.execute("SELECT id, p FROM t").rows().stream()
            .map(row -> new Row((Long) row.getFirst(), (Integer) row.getLast()))
            .toList());
  }

  /** Any failure ends it, and so does a lock that it waits too long for. */
  static final class Worker {
    private Worker() {}

    static void main(String[] arguments) throws IOException {
      Path folder = Path.of(arguments[0]);
      int number = Integer.parseInt(arguments[1]);
      Random random = new Random(number);
      List<Event> events = new ArrayList<>();
      try (Session session = Scene.open(folder)) {
        session.execute("SET skep.lock.timeout=120; SELECT count(*) FROM t");
        System.out.println("running");
        while (!Files.exists(folder.resolve(STOP))) {
          // On Linux this clock is the same in every process.
          long start = System.nanoTime();
          Operation operation = step(session, random, (long) events.size() * PROCESSES + number);
          events.add(new Event(operation, start, System.nanoTime()));
        }
      }
      try (var out = new ObjectOutputStream(Files.newOutputStream(folder.resolve("" + number)))) {
        out.writeObject(events.toArray(Event[]::new));
      }
    }

    private static Operation step(Session session, Random random, long id) {
      if (random.nextInt(5) < 2) {
        return read(session);
      }
      List<Integer> partitions =
          IntStream.of(random.nextInt(PARTITIONS), random.nextInt(PARTITIONS))
              .limit(1 + random.nextInt(2))
              .distinct()
              .boxed()
              .toList();
      Operation.Change change =
          switch (random.nextInt(8)) {
            case 0 -> new Operation.Drop(partitions.getFirst());
            case 1 -> new Operation.Rewrite(partitions.getFirst());
            case 2, 3 -> new Operation.Insert(id, partitions, true);
            default -> new Operation.Insert(id, partitions, false);
          };
      session.execute(change.sql());
      return change;
    }
  }
}
