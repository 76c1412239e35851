package dev.skep.integration.release.safety;

import dev.skep.integration.release.safety.Operation.Row;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What each process did to a table that was empty at first, in its own order. */
record History(List<List<Event>> processes) {
  /** The times are on a clock that all processes share. */
  record Event(Operation operation, long start, long end) implements Serializable {}

  /** How many events each process has behind it, and the table after those. */
  private record Point(List<Integer> taken, Set<Row> table) {
    int depth() {
      return taken.stream().mapToInt(Integer::intValue).sum();
    }
  }

  /**
   * Searches for one order of all events that explains every read, and in which an event that ended
   * before another started comes first: Wing and Gong's test of linearizability.
   *
   * @return nothing if there is such an order, else the events at which the longest attempt ended
   */
  List<Event> unexplained() {
    Point furthest = new Point(Collections.nCopies(processes.size(), 0), Set.of());
    Set<Point> seen = new HashSet<>();
    Deque<Point> open = new ArrayDeque<>(List.of(furthest));
    while (!open.isEmpty() && !waiting(furthest).isEmpty()) {
      Point point = open.pop();
      furthest = point.depth() > furthest.depth() ? point : furthest;
      successors(point).reversed().stream().filter(seen::add).forEach(open::push);
    }
    Point end = furthest;
    return waiting(end).stream().map(process -> next(end, process)).toList();
  }

  private List<Point> successors(Point point) {
    List<Point> successors = new ArrayList<>();
    List<Integer> waiting = waiting(point);
    for (int process : waiting) {
      Event event = next(point, process);
      if (event.start() <= next(point, waiting.getFirst()).end()) {
        List<Integer> taken = new ArrayList<>(point.taken());
        taken.set(process, taken.get(process) + 1);
        event
            .operation()
            .applyTo(point.table())
            .ifPresent(table -> successors.add(new Point(taken, table)));
      }
    }
    return successors;
  }

  /** The processes with events left, by when their next one ended. */
  private List<Integer> waiting(Point point) {
    return IntStream.range(0, processes.size())
        .filter(process -> point.taken().get(process) < processes.get(process).size())
        .boxed()
        .sorted(Comparator.comparingLong(process -> next(point, process).end()))
        .toList();
  }

  private Event next(Point point, int process) {
    return processes.get(process).get(point.taken().get(process));
  }
}
