package dev.skep.storage.scan;

import dev.skep.core.error.SkepException;
import dev.skep.core.vector.WritableVector;
import dev.skep.storage.format.BatchReader;
import java.util.List;
import java.util.OptionalLong;

/**
 * A part of a scan, which any thread may open, any number of times. A cluster sends it to another
 * process, and so needs what a {@link dev.skep.core.parcel.Parcel} can hold.
 */
@FunctionalInterface
public interface ScanSplit {
  /** Starts reading. The reader fails only by a {@link SkepException}, which names the file. */
  Reader open();

  /** About how much it reads, if that is known. */
  default OptionalLong bytes() {
    return OptionalLong.empty();
  }

  /** A {@link BatchReader} of the scan's fields. */
  interface Reader extends BatchReader {
    @Override
    int read(List<? extends WritableVector> vectors);

    @Override
    void close();
  }
}
