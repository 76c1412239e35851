package dev.skep.storage.fs;

import java.io.IOException;

/** Says whether the {@code skep:} locations of the catalog mean the files of this home. */
@FunctionalInterface
public interface RootGuard {
  /** For a catalog that lies in the home itself. */
  RootGuard NONE = (_, _) -> {};

  /** Fails if the location, whose scheme is {@code skep}, is not this home's to use. */
  void check(Location location, boolean writing) throws IOException;
}
