package dev.skep.cli.beeline;

import dev.skep.cli.invocation.Assignments;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Beeline's command line. No library reads it as Beeline does: {@code -p} may lack its value,
 * {@code -e} may have several, and any {@code --name=value} is a preference.
 */
final class Arguments {
  private final Map<String, List<String>> values = new HashMap<>();

  private final Preferences preferences = new Preferences();

  /** Throws {@link IllegalArgumentException}, in the user's terms. */
  Arguments(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(words);
    while (!rest.isEmpty()) {
      String word = rest.remove();
      if (!word.startsWith("-")) {
        throw new IllegalArgumentException("Unexpected argument: " + word);
      }
      String[] parts = word.replaceFirst("^--?", "").split("=", 2);
      String name = parts[0];
      switch (name) {
        case "hivevar", "hiveconf", "u", "n", "w", "f", "d", "a", "password-file" ->
            valuesOf(name.equals("password-file") ? "w" : name)
                .add(parts.length == 2 ? parts[1] : take(word, rest));
        case "e", "i" -> {
          do {
            valuesOf(name).add(take(word, rest));
          } while (hasValue(rest));
        }
        case "p" -> valuesOf(name).addAll(hasValue(rest) ? List.of(rest.remove()) : List.of());
        case "h", "help" -> valuesOf("help");
        default -> {
          if (!word.startsWith("--") || name.equals("property-file")) {
            throw new IllegalArgumentException("Unrecognized option: " + word);
          }
          preferences.set(name, parts.length == 2 ? parts[1] : "true");
        }
      }
    }
  }

  boolean has(String option) {
    return values.containsKey(option);
  }

  Optional<String> value(String option) {
    return values(option).stream().findFirst();
  }

  List<String> values(String option) {
    return values.getOrDefault(option, List.of());
  }

  Map<String, String> variables() {
    return Assignments.parse(values("hivevar"));
  }

  Map<String, String> settings() {
    return Assignments.parse(values("hiveconf"));
  }

  Preferences preferences() {
    return preferences;
  }

  private List<String> valuesOf(String option) {
    return values.computeIfAbsent(option, _ -> new ArrayList<>());
  }

  private static boolean hasValue(Deque<String> rest) {
    return !rest.isEmpty() && !rest.element().matches("(?s)-[a-z]|--?[a-zA-Z-]{4,}(=.*)?");
  }

  private static String take(String option, Deque<String> rest) {
    if (rest.isEmpty()) {
      throw new IllegalArgumentException("Missing argument for option: " + option);
    }
    return rest.remove();
  }
}
