package dev.skep.integration.support;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The Spark that tests use: the one that Skep finds by itself. */
public final class Spark {
  private static final Supplier<Path> HOME =
      Suppliers.memoize(
          () ->
              Path.of(
                  Child.run(
                          new ProcessBuilder(Skep.root().resolve("bin/skep-get-spark").toString()))
                      .lines()
                      .getLast()));

  private Spark() {}

  /** Its folder. It is fetched if it is missing. */
  public static Path home() {
    return HOME.get();
  }
}
