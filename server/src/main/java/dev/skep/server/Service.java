package dev.skep.server;

import java.util.List;

/** Something that listens on a port until it is closed. */
public interface Service extends AutoCloseable {
  /** The lines of the start-up message that say how to reach it. */
  List<String> greeting();

  /** Stops accepting, and lets the commits that are under way finish. */
  @Override
  void close();
}
