package dev.skep.testing;

import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** The real time, until a test pins it. */
final class PinnableTime implements InstantSource {
  private volatile @Nullable Instant pinned;

  void pin(Instant instant) {
    pinned = instant;
  }

  @Override
  public Instant instant() {
    Instant now = pinned;
    return now == null ? Instant.now() : now;
  }
}
