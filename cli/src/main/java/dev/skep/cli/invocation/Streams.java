package dev.skep.cli.invocation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;

/**
 * The standard streams of one run.
 *
 * @param out no {@link PrintStream}, which would hide a closed pipe or a full disk
 * @param interactive whether a person is at both {@code in} and {@code out}
 */
public record Streams(InputStream in, OutputStream out, PrintStream err, boolean interactive) {
  /** All that is left of the standard input. */
  public String readAll() throws IOException {
    return TextFiles.withoutMark(new String(in.readAllBytes(), UTF_8));
  }

  /** The first line of the standard input, which is empty if there is none. */
  public String readLine() {
    try {
      return TextFiles.withoutMark(
          Strings.nullToEmpty(new BufferedReader(new InputStreamReader(in, UTF_8)).readLine()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes to the standard output. */
  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void println(String line) {
    print(line + "\n");
  }

  /** Tells of something that is no failure. */
  public void notice(String message) {
    err.println("NOTICE: " + message);
  }
}
