package dev.skep.cli.beeline;

import dev.skep.cli.terminal.Keyboard;
import dev.skep.core.secret.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;

/** Lines that a person types. Ctrl-C at the prompt is a {@link UserInterruptException}. */
record Person(Keyboard keyboard) implements Input, AutoCloseable {
  /** Its arguments may hold a password. */
  private static final Pattern CONNECT = Pattern.compile("(?is)(!\\s*(?:connect|open))\\s.*");

  static Person at(Path history, Runnable cancel) throws IOException {
    return new Person(
        new Keyboard(
            LineReaderBuilder.builder().parser(new DefaultParser().escapeChars(null)),
            history,
            line -> Secrets.BY_FORM.redact(CONNECT.matcher(line).replaceFirst("$1")),
            cancel));
  }

  @Override
  public Optional<String> line(String prompt) {
    return keyboard.read(prompt);
  }

  @Override
  public Optional<String> secret(String prompt) {
    return keyboard.readSecret(prompt);
  }

  @Override
  public boolean isPerson() {
    return true;
  }

  @Override
  public void close() throws IOException {
    keyboard.close();
  }
}
