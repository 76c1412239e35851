package dev.skep.syntax.token;

import dev.skep.core.error.Source;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;

/**
 * A source as the lexer's input. ANTLR's own streams count code points; this one counts chars, so
 * that a token's offsets are those of a {@link Span}.
 */
public final class TextStream implements CharStream {
  private final Source source;
  private final String text;
  private int position;

  TextStream(Source source) {
    this.source = source;
    this.text = source.text();
  }

  /** The source that a token was read from. */
  public static Source sourceOf(Token token) {
    return ((TextStream) token.getInputStream()).source;
  }

  @Override
  public String getText(Interval interval) {
    return text.substring(interval.a, Math.min(interval.b + 1, text.length()));
  }

  @Override
  public void consume() {
    position++;
  }

  @Override
  public int LA(int distance) {
    int at = distance > 0 ? position + distance - 1 : position + distance;
    return at >= 0 && at < text.length() ? text.charAt(at) : EOF;
  }

  @Override
  public int mark() {
    return -1;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = index;
  }

  @Override
  public int size() {
    return text.length();
  }

  @Override
  public String getSourceName() {
    return source.name();
  }
}
