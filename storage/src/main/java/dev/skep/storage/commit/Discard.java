package dev.skep.storage.commit;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Table;
import dev.skep.storage.trash.TrashEntry.Cause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why files are leaving. All that leave for one such reason make one entry in the trash. */
final class Discard {
  private final Disposal disposal;
  private final Cause cause;
  private final @Nullable Table table;
  private final List<Partition> partitions = new ArrayList<>();

  Discard(Disposal disposal, Cause cause, @Nullable Table table) {
    this.disposal = disposal;
    this.cause = cause;
    this.table = table;
  }

  boolean isKept() {
    return disposal == Disposal.TRASH;
  }

  Cause cause() {
    return cause;
  }

  @Nullable Table table() {
    return table;
  }

  /** The partitions concerned, as they were, for the caller to add to. */
  List<Partition> partitions() {
    return partitions;
  }
}
