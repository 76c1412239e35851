package dev.skep.cli;

import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Setting;
import dev.skep.server.client.RemoteFailure;
import dev.skep.syntax.Scripts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** The interactive shell. */
final class Shell {
  private static final Setting<String> PROMPT =
      Setting.ofString("hive.cli.prompt", "hive").doc("The shell's prompt.");
  private static final Setting<Boolean> SHOW_DATABASE =
      Setting.ofBoolean("hive.cli.print.current.db", false)
          .doc("Whether the shell's prompt shows the current database.");

  private Shell() {}

  static void run(Backend session, Printer printer) throws IOException {
    try (Terminal terminal =
        TerminalBuilder.builder().encoding(StandardCharsets.UTF_8).graphemeCluster(false).build()) {
      // While a line is being read, the reader has Ctrl-C for itself.
      terminal.handle(Terminal.Signal.INT, _ -> session.cancel());
      LineReader reader = reader(terminal, session);
      boolean goOn = true;
      while (goOn) {
        try {
          String script = reader.readLine(prompt(session));
          try (ProgressBar _ = new ProgressBar(terminal, session::progress)) {
            goOn = session.run("", script, printer);
          }
        } catch (SkepException failure) {
          printer.report(failure);
        } catch (RemoteFailure failure) {
          printer.report(failure);
        } catch (UserInterruptException _) {
          // Ctrl-C drops what has been typed.
        } catch (EndOfFileException _) {
          goOn = false;
        }
      }
    }
  }

  private static LineReader reader(Terminal terminal, Backend session) {
    return LineReaderBuilder.builder()
        .terminal(terminal)
        .parser(new StatementParser())
        .highlighter(new Highlighting())
        .completer(new Completion(session))
        .history(
            new DefaultHistory() {
              @Override
              public void add(Instant time, String line) {
                super.add(time, session.secrets().redact(line));
              }
            })
        .variable(LineReader.HISTORY_FILE, session.environment().home().resolve("history"))
        .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P > ")
        .option(LineReader.Option.CASE_INSENSITIVE, true)
        .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
        .build();
  }

  private static String prompt(Backend session) {
    String database =
        session.settings().get(SHOW_DATABASE) ? " (" + session.currentDatabase() + ")" : "";
    return (session.settings().get(PROMPT) + database).replace("%", "%%") + "> ";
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
