package dev.skep.server;

import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lays DESCRIBE and SHOW COLUMNS out as HiveServer2 does. Unlike the command line it gives NULL for
 * a cell that a row lacks, and does not pad the list of columns. The details below stay padded.
 */
final class ReportCells implements Consumer<Batch> {
  private static final String ABSENT = " ";

  private final ResultRows rows;
  private boolean inDetails;

  ReportCells(ResultRows rows) {
    this.rows = rows;
  }

  @Override
  public void accept(Batch batch) {
    List<List<@Nullable String>> laidOut = new ArrayList<>();
    for (int row = 0; row < batch.rows(); row++) {
      List<@Nullable String> cells = new ArrayList<>();
      for (Vector column : batch.columns()) {
        String cell = column.isNull(row) ? ABSENT : column.getBytes(row).toString();
        inDetails |= cells.isEmpty() && cell.startsWith("# Detailed ");
        cells.add(cell.equals(ABSENT) ? null : inDetails ? cell : cell.stripTrailing());
      }
      laidOut.add(cells);
    }
    rows.append(laidOut);
  }
}
