package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.Locale;

/**
 * One name.
 *
 * @param text the name in the user's letter case, without its backticks
 * @param quoted whether it stood in backticks
 */
public record Identifier(Span span, String text, boolean quoted) implements Node {
  /** Any name in backticks, so that it reads back as that name. */
  public static String quote(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  /** The name as Hive compares and stores it: in lower case, quoted or not. */
  public String name() {
    return text.toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return text;
  }
}
