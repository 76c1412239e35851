package dev.skep.cli.beeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Lines that a person types. Ctrl-C at the prompt is a {@link UserInterruptException}. */
final class Keyboard implements Input, AutoCloseable {
  private final Terminal terminal;
  private final LineReader reader;

  Keyboard(Path history, Runnable cancel) throws IOException {
    terminal = TerminalBuilder.builder().encoding(UTF_8).graphemeCluster(false).build();
    terminal.handle(Terminal.Signal.INT, _ -> cancel.run());
    reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new DefaultParser().escapeChars(null))
            .variable(LineReader.HISTORY_FILE, history)
            // These may hold a password.
            .variable(LineReader.HISTORY_IGNORE, "!con*:!open*")
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .build();
  }

  @Override
  public Optional<String> line(String prompt) {
    try {
      return Optional.of(reader.readLine(prompt.replace("%", "%%")));
    } catch (EndOfFileException _) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<String> secret(String prompt) {
    try {
      return Optional.of(reader.readLine(prompt.replace("%", "%%"), '*'));
    } catch (EndOfFileException | UserInterruptException _) {
      return Optional.empty();
    }
  }

  @Override
  public boolean isPerson() {
    return true;
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
