package dev.skep.core.error;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the name that a misspelt one was meant to be. */
public final class NearMiss {
  private NearMiss() {}

  /** The candidate fewest typing slips away, in any letter case, if one is close enough. */
  public static Optional<String> closest(String typed, Iterable<String> candidates) {
    String wanted = typed.toLowerCase(Locale.ROOT);
    int limit = Math.clamp(wanted.length() / 3, 1, 3);
    String best = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - wanted.length()) <= limit) {
        int slips = slips(wanted, candidate.toLowerCase(Locale.ROOT));
        if (slips <= limit && slips < wanted.length()) {
          best = candidate;
          limit = slips - 1;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** Edit distance in which swapping two neighbours, the commonest slip, counts once. */
  public static int slips(String from, String to) {
    int[] beforeLast = new int[to.length() + 1];
    int[] last = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int[] current = new int[to.length() + 1];
      current[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replace = last[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        current[j] = Math.min(replace, Math.min(last[j], current[j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          current[j] = Math.min(current[j], beforeLast[j - 2] + 1);
        }
      }
      beforeLast = last;
      last = current;
    }
    return last[to.length()];
  }
}
