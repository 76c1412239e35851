package dev.skep.core.error;

/**
 * The text of one statement, and where it stands in the user's script.
 *
 * @param name the script's file name; empty for text that came from no file
 * @param firstLine the script's line on which the text starts, from 1
 * @param firstColumn the number of characters before the text on that line
 */
public record Source(String name, String text, int firstLine, int firstColumn) {
  public static Source of(String text) {
    return new Source("", text, 1, 0);
  }
}
