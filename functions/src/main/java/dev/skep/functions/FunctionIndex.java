package dev.skep.functions;

import java.util.HashMap;
import java.util.Map;

/**
 * Says which class declares which names, so that a start need not load them all. A test compares it
 * with the declarations and tells what is missing.
 */
final class FunctionIndex {
  /** Each line is a class, relative to this package, and some of its names. */
  private static final String LINES =
      """
      math.NumberBases bin conv
      """;

  private FunctionIndex() {}

  /** The name of the declaring class for each name and alias. */
  static Map<String, String> classNames() {
    Map<String, String> classNames = new HashMap<>();
    for (String line : LINES.split("\n", 0)) {
      String[] words = line.split(" ", 0);
      String className = FunctionIndex.class.getPackageName() + "." + words[0];
      for (int index = 1; index < words.length; index++) {
        classNames.put(words[index], className);
      }
    }
    return classNames;
  }
}
