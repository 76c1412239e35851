package dev.skep.core.error;

import java.util.Objects;

/** The characters of a source from {@code start} up to, but not including, {@code end}. */
public record Span(Source source, int start, int end) {
  public Span {
    Objects.checkFromToIndex(start, end, source.text().length());
  }

  /** All of the source. */
  public static Span of(Source source) {
    return new Span(source, 0, source.text().length());
  }

  public String text() {
    return source.text().substring(start, end);
  }

  /** From the start of this span to the end of a later one. */
  public Span to(Span last) {
    return new Span(source, start, last.end);
  }

  /** The script's line on which the span starts, from 1. */
  public int line() {
    return source.firstLine()
        + (int) source.text().chars().limit(start).filter(c -> c == '\n').count();
  }

  /** The number of characters before the span on its line, which is how Hive counts columns. */
  public int column() {
    int lineStart = source.text().lastIndexOf('\n', start - 1) + 1;
    return start - lineStart + (lineStart == 0 ? source.firstColumn() : 0);
  }

  @Override
  public String toString() {
    return line() + ":" + column();
  }
}
