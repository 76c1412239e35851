package dev.skep.storage.commit;

/** What becomes of files that a statement removes, once it has committed. */
public enum Disposal {
  TRASH,
  PURGE
}
