package dev.skep.storage.handler;

import dev.skep.core.value.Bytes;
import java.util.List;

/**
 * The rows of a handled table that one task reads.
 *
 * @param rows a guess, by which an engine orders its joins
 * @param bytes a guess, by which it decides how much to do side by side
 */
public record Slice(List<Slice.Keys> ranges, long rows, long bytes) {
  /** The keys from one, which is included, to another, which is not. Empty means unbounded. */
  public record Keys(Bytes from, Bytes to) {}

  public Slice {
    ranges = List.copyOf(ranges);
  }
}
