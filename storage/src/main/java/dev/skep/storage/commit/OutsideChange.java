package dev.skep.storage.commit;

/**
 * What a statement changes in a system that takes no part in our commit, such as HBase. It happens
 * once all else has been staged and checked, and while the table's readers are locked out.
 */
public interface OutsideChange {
  /** Runs just before the files and the catalog change. If it fails, they do not. */
  void beforeCommit();

  /** Takes back what it can, as the commit has failed. */
  default void undo() {}

  /** Runs once the commit has taken effect. */
  default void afterCommit() {}
}
