package dev.skep.format.parquet;

import dev.skep.core.vector.WritableVector;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.parquet.column.page.PageReadStore;

/** Gives the values of one column, row group by row group. */
interface ColumnSource {
  /** A column that the file does not have. */
  ColumnSource ABSENT =
      new ColumnSource() {
        @Override
        public void start(PageReadStore rowGroup) {}

        @Override
        public void read(WritableVector target, int rows) {
          IntStream.range(0, rows).forEach(target::setNull);
        }
      };

  void start(PageReadStore rowGroup) throws IOException;

  /** Sets the first rows of the vector to the next rows of the row group. */
  void read(WritableVector target, int rows) throws IOException;
}
