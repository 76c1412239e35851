package dev.skep.storage.backend;

import dev.skep.catalog.Catalog;
import dev.skep.storage.fs.RootGuard;
import dev.skep.storage.lock.LockStore;

/**
 * One session's way to a catalog and to the locks that all its users share. Both connect on first
 * use, and the warehouse closes them.
 */
public record Backend(Catalog catalog, LockStore locks, RootGuard root) {
  /** A backend that puts no bounds on the use of {@code skep:} locations. */
  public Backend(Catalog catalog, LockStore locks) {
    this(catalog, locks, RootGuard.NONE);
  }
}
