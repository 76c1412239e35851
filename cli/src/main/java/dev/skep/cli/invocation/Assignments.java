package dev.skep.cli.invocation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values of {@code --hiveconf} and {@code --hivevar}. */
public final class Assignments {
  private Assignments() {}

  /** As in Hive, a key with no value is "true". */
  public static Map<String, String> parse(List<String> written) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : written) {
      String[] parts = pair.split("=", 2);
      pairs.put(parts[0], parts.length == 2 ? parts[1] : "true");
    }
    return pairs;
  }
}
