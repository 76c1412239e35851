package dev.skep.web.api;

import dev.skep.server.Operation;
import dev.skep.server.Status;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/**
 * A script that a tab has started.
 *
 * @param linesAdded the lines that we put in front of what the user wrote
 */
record Run(Operation operation, int linesAdded) {
  String id() {
    return operation.id().toString();
  }

  /** The time that the user has waited. */
  static long millis(Status status) {
    Instant end = Objects.requireNonNullElseGet(status.ended(), Instant::now);
    return Duration.between(status.submitted(), end).toMillis();
  }
}
