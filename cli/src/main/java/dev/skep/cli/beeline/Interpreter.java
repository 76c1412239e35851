package dev.skep.cli.beeline;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.skep.cli.invocation.Streams;
import dev.skep.cli.invocation.TextFiles;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.server.client.RemoteFailure;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import dev.skep.syntax.Scripts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.UserInterruptException;

/** Reads statements and {@code !} commands, and runs them. Methods return whether all went well. */
final class Interpreter {
  private static final ErrorCode BAD_COMMAND = ErrorCode.execution("BAD_COMMAND", "%s");

  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([\\w.:-]+)}");
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");
  private static final Pattern SOURCE = Pattern.compile("(?is)source\\s+(.*)");

  private static final Pattern LAST_SEMICOLON = Pattern.compile(";\\s*+(?:$|--|/\\*)");

  private final Connection connection;
  private final Preferences preferences;
  private final Environment environment;
  private final Streams streams;
  private final Set<Path> runningFiles = new HashSet<>();
  private boolean quit;

  Interpreter(
      Connection connection, Preferences preferences, Environment environment, Streams streams) {
    this.connection = connection;
    this.preferences = preferences;
    this.environment = environment;
    this.streams = streams;
  }

  /** A script stops at its first failure, unless {@code --force} is on. */
  boolean run(Input input) {
    while (!quit) {
      try {
        Optional<String> line = input.line(connection.prompt());
        if (line.isEmpty()) {
          break;
        }
        if (!runFrom(line.get(), input) && !input.isPerson() && !preferences.isOn("force")) {
          return false;
        }
      } catch (UserInterruptException _) {
        // Ctrl-C drops what has been typed.
      }
    }
    return true;
  }

  boolean runFile(String name) {
    return reporting(
        () -> {
          Path file = environment.localPath(name);
          if (!runningFiles.add(file)) {
            throw BAD_COMMAND.of(name + " runs itself");
          }
          try {
            return run(Input.of(TextFiles.read(file)));
          } finally {
            runningFiles.remove(file);
          }
        });
  }

  /** Runs a command or some statements, as one {@code -e} holds them. */
  boolean runText(String text) {
    return text.strip().startsWith("!") ? command(text.strip(), Input.of("")) : statements(text);
  }

  /** Prints a failure as Beeline does. */
  boolean reporting(BooleanSupplier work) {
    // After a signal nothing more is started, even with --force.
    if (Thread.currentThread().isInterrupted()) {
      quit = true;
      return false;
    }
    try {
      return work.getAsBoolean();
    } catch (RemoteFailure failure) {
      streams
          .err()
          .printf(
              "Error: %s (state=%s,code=%d)%n",
              failure.getMessage(), failure.sqlState(), failure.number());
    } catch (SkepException | IllegalArgumentException failure) {
      streams.err().println(failure.getMessage());
    }
    return false;
  }

  private boolean runFrom(String first, Input input) {
    String stripped = first.strip();
    if (stripped.isEmpty() || stripped.startsWith("#") || stripped.startsWith("--")) {
      return true;
    }
    if (stripped.startsWith("!")) {
      return command(stripped, input);
    }
    StringBuilder text = new StringBuilder(first);
    Optional<String> line = Optional.of(first);
    while (line.isPresent() && !(mayEnd(line.get()) && isComplete(text))) {
      line = input.line(". . . . > ");
      line.ifPresent(more -> text.append('\n').append(more));
    }
    return statements(text.toString());
  }

  /** Reading all of a long statement again at each semicolon in a string would take minutes. */
  private boolean mayEnd(String line) {
    String delimiter = preferences.text("delimiter");
    return delimiter.equals(";")
        ? LAST_SEMICOLON.matcher(line).find()
        : line.strip().endsWith(delimiter);
  }

  private boolean isComplete(CharSequence text) {
    return !preferences.text("delimiter").equals(";") || Scripts.isComplete(text.toString());
  }

  private boolean statements(String text) {
    String delimiter = preferences.text("delimiter");
    List<String> statements =
        delimiter.equals(";")
            ? Scripts.split("", text).stream().map(Source::text).toList()
            : Splitter.on(delimiter).trimResults().omitEmptyStrings().splitToList(text);
    return statements.stream().allMatch(statement -> quit || statement(statement));
  }

  private boolean statement(String text) {
    if (text.startsWith("!")) {
      return command(text, Input.of(""));
    }
    Matcher source = SOURCE.matcher(text);
    return reporting(
        () -> {
          if (source.matches()) {
            return runFile(substituted(source.group(1).strip()));
          }
          connection.print(session -> session.execute(text));
          return true;
        });
  }

  private boolean command(String line, Input input) {
    String text = CharMatcher.is(';').trimTrailingFrom(line.substring(1));
    List<String> words = words(text);
    String name = words.isEmpty() ? "" : words.getFirst().toLowerCase(Locale.ROOT);
    String rest = text.strip().substring(name.length()).strip();
    return reporting(
        () ->
            switch (name) {
              case "run" -> runFile(substituted(word(words, 1, "!run FILE")));
              case "sh" -> shell(words(substituted(rest)));
              case "sql" -> statements(rest);
              default -> {
                simpleCommand(name, words, input);
                yield true;
              }
            });
  }

  private void simpleCommand(String name, List<String> words, Input input) {

    switch (name) {
      case "quit", "q", "exit", "done" -> quit = true;
      case "connect", "open" -> connect(words, input);
      case "reconnect" -> connection.reconnect();
      case "close", "closeall" -> connection.close();
      case "tables" ->
          connection.print(session -> session.tables(words.size() > 1 ? words.get(1) : "%"));
      case "columns", "describe" -> {
        String[] table = word(words, 1, "!columns TABLE").split("\\.", 2);
        connection.print(
            session ->
                session.columns(table.length == 2 ? table[0] : null, table[table.length - 1]));
      }
      case "outputformat" -> preferences.set(name, word(words, 1, "!outputformat FORMAT"));
      case "brief", "verbose" -> preferences.set("verbose", String.valueOf(name.equals("verbose")));
      case "set" -> {
        if (words.size() == 1) {
          preferences.listing().forEach(streams::println);
        } else {
          preferences.set(words.get(1), word(words, 2, "!set NAME VALUE"));
        }
      }
      case "help", "?" -> streams.print(Beeline.COMMANDS);
      default ->
          throw BAD_COMMAND.of("Unknown command: " + name + ". !help lists those that Skep has.");
    }
  }

  private void connect(List<String> words, Input input) {
    String url = word(words, 1, "!connect URL [USER [PASSWORD]]");
    Optional<String> user = words.stream().skip(2).findFirst().filter(word -> !word.isEmpty());
    Optional<String> password =
        words.stream()
            .skip(3)
            .findFirst()
            .or(() -> user.flatMap(name -> input.secret("Enter password for " + name + ": ")));
    connection.connect(new Connection.Target(url, user, password.filter(word -> !word.isEmpty())));
  }

  /** As in Beeline, no shell reads the words. */
  private boolean shell(List<String> words) {
    word(words, 0, "!sh PROGRAM [ARGUMENT...]");
    ProcessBuilder command =
        new ProcessBuilder(words)
            .directory(environment.workingDirectory().toFile())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    command.environment().putAll(environment.variables());
    try {
      Process process = command.start();
      process.getOutputStream().close();
      process.getInputStream().transferTo(streams.out());
      if (process.waitFor() != 0) {
        throw BAD_COMMAND.of("Command failed with exit code = " + process.exitValue());
      }
      return true;
    } catch (IOException | InterruptedException e) {
      throw Failures.of(e);
    }
  }

  /** The server substitutes in statements, and knows the values for what stays here. */
  private String substituted(String text) {
    return VARIABLE
        .matcher(text)
        .replaceAll(
            reference ->
                Matcher.quoteReplacement(valueOf(reference.group(1)).orElse(reference.group())));
  }

  private Optional<String> valueOf(String name) {
    return name.startsWith("env:")
        ? Optional.ofNullable(environment.variables().get(name.substring("env:".length())))
        : connection.valueOf(name.contains(":") ? name : "hivevar:" + name);
  }

  private static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().replaceFirst("(?s)^([\"'])(.*)\\1$", "$2"))
        .toList();
  }

  private static String word(List<String> words, int index, String usage) {
    if (index >= words.size()) {
      throw BAD_COMMAND.of("Usage: " + usage);
    }
    return words.get(index);
  }
}
