package dev.skep.planner.engine;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Term;
import dev.skep.storage.scan.ScanSplit;
import java.io.Reader;
import java.util.List;
import java.util.Optional;

/** Rows that are all literals, to be read like a part of a table. */
public record ConstantRows(List<List<Term>> rows) implements ScanSplit {
  /** Nothing if some value must be computed. */
  public static Optional<ScanSplit> of(InlineRows inline) {
    List<List<Term>> rows = inline.rows();
    boolean constant = rows.stream().flatMap(List::stream).allMatch(Term.Literal.class::isInstance);
    return constant ? Optional.of(new ConstantRows(rows)) : Optional.empty();
  }

  @Override
  public Reader open() {
    return new Reader() {
      private int next;

      @Override
      public int read(List<? extends WritableVector> vectors) {
        int count = Math.min(Batch.CAPACITY, rows.size() - next);
        for (int row = 0; row < count; row++) {
          List<Term> cells = rows.get(next++);
          for (int column = 0; column < cells.size(); column++) {
            vectors.get(column).set(row, ((Term.Literal) cells.get(column)).value());
          }
        }
        return count;
      }

      @Override
      public void close() {}
    };
  }
}
