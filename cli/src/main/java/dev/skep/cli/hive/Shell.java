package dev.skep.cli.hive;

import dev.skep.cli.terminal.Keyboard;
import dev.skep.cli.terminal.ProgressBar;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.server.client.RemoteFailure;
import dev.skep.syntax.Scripts;
import java.io.IOException;
import java.util.Optional;
import org.jline.reader.EOFError;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;

/** The interactive shell. */
final class Shell {
  private static final Setting<String> PROMPT =
      Setting.ofString("hive.cli.prompt", "hive").doc("The shell's prompt.");
  private static final Setting<Boolean> SHOW_DATABASE =
      Setting.ofBoolean("hive.cli.print.current.db", false)
          .doc("Whether the shell's prompt shows the current database.");

  private Shell() {}

  static void run(Backend session, Printer printer) throws IOException {
    try (Keyboard keyboard =
        new Keyboard(
            LineReaderBuilder.builder()
                .parser(new StatementParser())
                .completer(new Completion(session)),
            session.environment().home().resolve("history"),
            line -> session.secrets().redact(line),
            session::cancel)) {
      boolean goOn = true;
      while (goOn) {
        try {
          Optional<String> script = keyboard.read(prompt(session));
          try (ProgressBar _ = keyboard.showProgress(session::progress)) {
            goOn = script.isPresent() && session.run("", script.get(), printer);
          }
        } catch (SkepException failure) {
          printer.report(failure);
        } catch (RemoteFailure failure) {
          printer.report(failure);
        } catch (UserInterruptException _) {
          // Ctrl-C drops what has been typed. An interrupt is a signal to end.
          goOn = !Thread.currentThread().isInterrupted();
        }
      }
    }
  }

  private static String prompt(Backend session) {
    String name = session.settings().get(PROMPT);
    try {
      return session.settings().get(SHOW_DATABASE)
          ? name + " (" + session.currentDatabase() + ")> "
          : name + "> ";
    } catch (RemoteFailure _) {
      // The server has gone, as the next statement will report.
      return name + "> ";
    }
  }

  /** Makes Enter start another line until a semicolon ends the statement. */
  private static final class StatementParser extends DefaultParser {
    StatementParser() {
      setQuoteChars(new char[0]);
      setEscapeChars(null);
    }

    @Override
    public ParsedLine parse(String text, int cursor, ParseContext context) {
      if (context == ParseContext.ACCEPT_LINE && !Scripts.isComplete(text)) {
        throw new EOFError(-1, -1, "No semicolon yet");
      }
      return super.parse(text, cursor, context);
    }

    @Override
    public boolean isDelimiterChar(CharSequence text, int position) {
      char unit = text.charAt(position);
      return !Character.isLetterOrDigit(unit) && unit != '_';
    }
  }
}
