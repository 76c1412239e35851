package dev.skep.syntax.builder;

import com.google.common.base.CharMatcher;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Span;
import dev.skep.syntax.tree.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the commands whose arguments are raw text, in which no comment or string can start. */
public final class RawCommands {
  private static final ErrorCode BAD_COMMAND = ErrorCode.parse("BAD_COMMAND", "Usage: %s");

  private static final Pattern START =
      Pattern.compile(
          "!|(?:set(?!\\s+role\\s+[\\w`])|reset|add|list|delete(?!\\s+from\\b)|dfs|source|exit|quit)"
              + "(?![^\\s;])",
          Pattern.CASE_INSENSITIVE);

  private RawCommands() {}

  public static boolean startsAt(String text, int offset) {
    return START.matcher(text).region(offset, text.length()).lookingAt();
  }

  /** The offset of the first semicolon with no backslash in front, or of the text's end. */
  public static int end(String text, int start) {
    int end = text.indexOf(';', start);
    while (end >= 0 && text.charAt(end - 1) == '\\') {
      end = text.indexOf(';', end + 1);
    }
    return end < 0 ? text.length() : end;
  }

  /** The command that fills the span, for which {@link #startsAt} holds. */
  public static Command parse(Span span) {
    String text = span.text().replace("\\;", ";").strip();
    if (text.startsWith("!")) {
      return new Command.Shell(span, text.substring(1).strip());
    }
    String verb = firstWord(text);
    String rest = text.substring(verb.length()).strip();
    return switch (verb) {
      case "set" -> set(span, rest);
      case "reset" ->
          new Command.Reset(
              span, words(span, rest).stream().filter(key -> !key.equals("-d")).toList());
      case "dfs" -> new Command.Dfs(span, words(span, rest));
      case "source" -> new Command.RunScript(span, required(span, rest, "source <file>"));
      case "add", "list", "delete" -> resources(span, verb, rest);
      default -> {
        if (!rest.isEmpty()) {
          throw BAD_COMMAND.at(span, verb + ";");
        }
        yield new Command.Quit(span);
      }
    };
  }

  private static Command set(Span span, String rest) {
    if (rest.isEmpty() || rest.equals("-v")) {
      return new Command.ListSettings(span, !rest.isEmpty());
    }
    if (firstWord(rest).equals("time")) {
      String zone = rest.substring("time".length()).strip();
      if (firstWord(zone).equals("zone")) {
        String value = String.join(" ", words(span, zone.substring("zone".length())));
        return new Command.Assign(
            span, "hive.local.time.zone", required(span, value, "SET TIME ZONE <zone>"));
      }
    }
    int equals = rest.indexOf('=');
    if (equals < 0) {
      return new Command.ShowSetting(span, rest);
    }
    String key = required(span, rest.substring(0, equals).strip(), "SET <key>=<value>");
    return new Command.Assign(span, key, rest.substring(equals + 1).strip());
  }

  private static Command resources(Span span, String verb, String rest) {
    String usage = verb + " FILE|JAR|ARCHIVE <path> [<path>]*";
    String noun = firstWord(rest);
    Command.ResourceKind kind =
        switch (noun) {
          case "file", "files" -> Command.ResourceKind.FILE;
          case "jar", "jars" -> Command.ResourceKind.JAR;
          case "archive", "archives" -> Command.ResourceKind.ARCHIVE;
          default -> throw BAD_COMMAND.at(span, usage);
        };
    String paths = rest.substring(noun.length()).strip();
    return switch (verb) {
      case "add" -> new Command.AddResources(span, kind, words(span, required(span, paths, usage)));
      case "list" -> new Command.ListResources(span, kind, words(span, paths));
      default -> new Command.DeleteResources(span, kind, words(span, paths));
    };
  }

  private static String required(Span span, String argument, String usage) {
    if (argument.isEmpty()) {
      throw BAD_COMMAND.at(span, usage);
    }
    return argument;
  }

  private static String firstWord(String text) {
    int end = CharMatcher.whitespace().indexIn(text);
    return (end < 0 ? text : text.substring(0, end)).toLowerCase(Locale.ROOT);
  }

  /** Splits at blanks. Quotes keep blanks in a word and are removed. */
  private static List<String> words(Span span, String text) {
    List<String> words = new ArrayList<>();
    int position = 0;
    while (position < text.length()) {
      if (Character.isWhitespace(text.charAt(position))) {
        position++;
        continue;
      }
      StringBuilder word = new StringBuilder();
      while (position < text.length() && !Character.isWhitespace(text.charAt(position))) {
        char next = text.charAt(position++);
        if (next == '\'' || next == '"') {
          int close = text.indexOf(next, position);
          if (close < 0) {
            throw SyntaxErrors.at(span, "the quote " + next + " is never closed");
          }
          word.append(text, position, close);
          position = close + 1;
        } else {
          word.append(next);
        }
      }
      words.add(word.toString());
    }
    return List.copyOf(words);
  }
}
