package dev.skep.planner.script;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Deals rows out to a script's processes: by their keys if they have any, else a batch each in
 * turn.
 */
final class RowDealer {
  private final int arguments;
  private final int processes;
  private int turn;

  /** A batch has so many arguments, and after them its keys. */
  RowDealer(int arguments, int processes) {
    this.arguments = arguments;
    this.processes = processes;
  }

  /** Gives each process that gets any rows their arguments, and the process's number. */
  void deal(Batch batch, ObjIntConsumer<Batch> process) {
    List<? extends Vector> values = batch.columns().subList(0, arguments);
    List<? extends Vector> keys = batch.columns().subList(arguments, batch.columns().size());
    if (keys.isEmpty() || processes == 1) {
      process.accept(new Batch(values, batch.rows()), turn);
      turn = (turn + 1) % processes;
      return;
    }
    int[] owners = IntStream.range(0, batch.rows()).map(row -> owner(keys, row)).toArray();
    for (int number = 0; number < processes; number++) {
      int[] rows = rowsOf(number, owners);
      if (rows.length > 0) {
        process.accept(
            new Batch(values.stream().map(column -> select(column, rows)).toList(), rows.length),
            number);
      }
    }
  }

  private int owner(List<? extends Vector> keys, int row) {
    long hash = 0;
    for (Vector key : keys) {
      hash = (hash + Objects.hashCode(key.get(row))) * 0x9E3779B97F4A7C15L;
    }
    return Math.floorMod(hash >>> Integer.SIZE, processes);
  }

  private static int[] rowsOf(int owner, int[] owners) {
    return IntStream.range(0, owners.length).filter(row -> owners[row] == owner).toArray();
  }

  private static Vector select(Vector column, int[] rows) {
    HeapVector selected = new HeapVector(column.type(), rows.length);
    for (int index = 0; index < rows.length; index++) {
      selected.set(index, column.get(rows[index]));
    }
    return selected;
  }
}
