package dev.skep.catalog;

import java.util.List;

/**
 * Tells other processes where an unfinished write keeps its files, so that they can finish or undo
 * it should its process die. It is small enough for any catalog to hold as a property.
 *
 * @param folders the write's work folders; the first holds its journal
 * @param locks the names of the locks that keep readers away while it swaps files
 */
public record CommitPointer(String id, State state, List<String> folders, List<String> locks) {
  /** How far the write has come. */
  public enum State {
    /** Only the work folders have been written to. */
    STAGING,
    /** Some of the journal's renames may have been made, and must be undone. */
    SWAPPING,
    /** The write has taken effect, and only its clearing up is left. */
    COMMITTED
  }

  public CommitPointer {
    folders = List.copyOf(folders);
    locks = List.copyOf(locks);
  }
}
