package dev.skep.session.dfs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A command line after its command. As in Hadoop, options come first and cannot be run together.
 *
 * @param flags each option's value, which is empty if it takes none, by its name without the dash
 */
record Options(Map<String, String> flags, List<String> operands) {
  /** Reads the options that the usage declares, as {@code [-f]} or {@code [-t <value>]}. */
  static Options parse(List<String> arguments, String usage, int fewestOperands) {
    Deque<String> rest = new ArrayDeque<>(arguments);
    Map<String, String> flags = new HashMap<>();
    while (usage.contains("[-")
        && !rest.isEmpty()
        && rest.getFirst().startsWith("-")
        && rest.getFirst().length() > 1) {
      String option = rest.removeFirst().replaceFirst("^-p[topax]+$", "-p");
      if (option.equals("--")) {
        break;
      } else if (usage.contains("[" + option + "]")) {
        flags.put(option.substring(1), "");
      } else if (usage.contains("[" + option + " <") && !rest.isEmpty()) {
        flags.put(option.substring(1), rest.removeFirst());
      } else {
        throw new UsageException("Illegal option " + option);
      }
    }
    if (rest.size() < fewestOperands) {
      throw new UsageException(
          "Not enough arguments: expected " + fewestOperands + " but got " + rest.size());
    }
    return new Options(flags, List.copyOf(rest));
  }

  Options with(String flag) {
    Map<String, String> more = new HashMap<>(flags);
    more.put(flag, "");
    return new Options(more, operands);
  }
}
