package dev.skep.format.records.container;

/**
 * Which parts of a text file are records.
 *
 * @param delimiter what ends a line; empty for any of LF, CR and CRLF
 * @param skipsEmptyLines whether empty lines are dropped, once the header and footer are counted
 */
public record LineLayout(
    byte[] delimiter, int headerLines, int footerLines, boolean skipsEmptyLines) {
  public static final LineLayout PLAIN = new LineLayout(new byte[0], 0, 0, false);
}
