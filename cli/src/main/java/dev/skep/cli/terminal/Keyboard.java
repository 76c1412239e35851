package dev.skep.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The terminal at which a person types HiveQL. */
public final class Keyboard implements AutoCloseable {
  private final Terminal terminal;
  private final LineReader reader;

  /**
   * Takes the terminal until it is closed.
   *
   * @param editor has the shell's own parser and completer
   * @param withoutSecrets gives what the history may keep of an entry
   * @param cancel what Ctrl-C does while nothing is being read
   */
  public Keyboard(
      LineReaderBuilder editor, Path history, UnaryOperator<String> withoutSecrets, Runnable cancel)
      throws IOException {
    terminal = TerminalBuilder.builder().encoding(UTF_8).graphemeCluster(false).build();
    terminal.handle(Terminal.Signal.INT, _ -> cancel.run());
    reader =
        editor
            .terminal(terminal)
            .highlighter(new Highlighting())
            .history(
                new DefaultHistory() {
                  @Override
                  public void add(Instant time, String line) {
                    super.add(time, withoutSecrets.apply(line));
                  }
                })
            .variable(LineReader.HISTORY_FILE, history)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .build();
  }

  /** The next entry, or nothing after Ctrl-D. Ctrl-C is a {@link UserInterruptException}. */
  public Optional<String> read(String prompt) {
    try {
      return Optional.of(reader.readLine(literal(prompt)));
    } catch (EndOfFileException _) {
      return Optional.empty();
    }
  }

  /** An answer that is not shown and not remembered. */
  public Optional<String> readSecret(String prompt) {
    try {
      return Optional.of(reader.readLine(literal(prompt), '*'));
    } catch (EndOfFileException | UserInterruptException _) {
      return Optional.empty();
    }
  }

  public ProgressBar showProgress(Supplier<OptionalDouble> progress) {
    return new ProgressBar(terminal, progress);
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  private static String literal(String prompt) {
    return prompt.replace("%", "%%");
  }
}
