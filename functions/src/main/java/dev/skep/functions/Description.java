package dev.skep.functions;

import java.util.ArrayList;
import java.util.List;

/** A function as users are told of it, by DESCRIBE FUNCTION and the reference page. */
public record Description(String name, List<String> aliases, String doc, List<Sample> examples) {
  /** The canonical name, and then the aliases. */
  public List<String> names() {
    List<String> names = new ArrayList<>(aliases);
    names.addFirst(name);
    return names;
  }

  /**
   * A use of the function.
   *
   * @param sql what follows SELECT: an expression, and a FROM clause if it needs rows
   * @param result what the command line prints, with a line break between rows
   */
  public record Sample(String sql, String result) {}
}
