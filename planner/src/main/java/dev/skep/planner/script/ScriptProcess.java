package dev.skep.planner.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.EvictingQueue;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.core.error.SkepException;
import dev.skep.core.secret.Secrets;
import dev.skep.planner.engine.EngineContext;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** A script's process, with the folder that it works in and the end of what it wrote to stderr. */
final class ScriptProcess implements AutoCloseable {
  private static final int ERROR_LINES = 10;
  private static final Duration ERROR_WAIT = Duration.ofSeconds(1);

  /**
   * What a pipe holds. Whether writing less to a script that reads nothing fails is only a race.
   */
  private static final int PIPE_BYTES = 64 << 10;

  /** Linux refuses to start a process with a variable of more than 128 KB. */
  private static final int LONGEST_SETTING = 20 << 10;

  private static final CharMatcher NAME_CHARACTER =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.inRange('0', '9'));

  private final String command;
  private final ScriptFolder folder;
  private final Process process;
  private final Queue<String> lastErrors = EvictingQueue.create(ERROR_LINES);
  private final Thread errorReader;
  private volatile boolean leftRowsUnread;

  private ScriptProcess(String command, ScriptFolder folder, Process process) {
    this.command = command;
    this.folder = folder;
    this.process = process;
    this.errorReader =
        Thread.ofPlatform().name("script-errors").daemon().unstarted(this::readErrors);
  }

  static ScriptProcess start(String command, EngineContext context) {
    List<String> words = words(command);
    if (words.isEmpty()) {
      throw ScriptErrors.CANNOT_START.of(command, "the command is empty");
    }
    ScriptFolder folder = new ScriptFolder(context);
    try {
      folder.fill();
      words.set(0, folder.findProgram(words.getFirst()).toString());
      ProcessBuilder builder = new ProcessBuilder(words).directory(folder.path().toFile());
      describeSession(context, builder.environment());
      ScriptProcess started = new ScriptProcess(command, folder, builder.start());
      started.errorReader.start();
      return started;
    } catch (IOException e) {
      folder.close();
      throw ScriptErrors.CANNOT_START.of(command, String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  /** As in Hive there is no shell: blanks part the words, quotes join them, and that is all. */
  private static List<String> words(String command) {
    List<String> words = new ArrayList<>();
    int start = 0;
    char quote = 0;
    for (int index = 0; index <= command.length(); index++) {
      char next = index < command.length() ? command.charAt(index) : ' ';
      if (next == ' ' && (quote == 0 || index == command.length())) {
        if (index > start) {
          words.add(unquote(command.substring(start, index)));
        }
        start = index + 1;
      } else if (next == quote) {
        quote = 0;
      } else if (quote == 0 && (next == '\'' || next == '"')) {
        quote = next;
      }
    }
    return words;
  }

  private static String unquote(String word) {
    char first = word.charAt(0);
    boolean quoted =
        word.length() > 1
            && (first == '\'' || first == '"')
            && word.charAt(word.length() - 1) == first;
    return quoted ? word.substring(1, word.length() - 1) : word;
  }

  /**
   * Hive passes each setting too, with an underscore for what a variable's name cannot have. Secret
   * ones stay here.
   */
  private static void describeSession(EngineContext context, Map<String, String> environment) {
    environment.clear();
    environment.putAll(context.environment());
    Secrets secrets = context.storage().settings().secrets();
    context
        .storage()
        .settings()
        .values()
        .forEach(
            (key, value) -> {
              if (value.length() <= LONGEST_SETTING
                  && value.indexOf(0) < 0
                  && !secrets.isIn(key, value)) {
                environment.put(NAME_CHARACTER.negate().replaceFrom(key, '_'), value);
              }
            });
  }

  OutputStream input() {
    return new Input();
  }

  InputStream output() {
    return process.getInputStream();
  }

  /** Whether writing to the script has failed because it closed its input. */
  boolean leftRowsUnread() {
    return leftRowsUnread;
  }

  /** Cancelling kills the process, so an interrupt need not end the wait. */
  int awaitExit() {
    boolean interrupted = false;
    while (process.isAlive()) {
      try {
        process.waitFor();
      } catch (InterruptedException _) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return process.exitValue();
  }

  SkepException failure() {
    // A child of the script may keep stderr open for ever.
    Uninterruptibles.joinUninterruptibly(errorReader, ERROR_WAIT);
    synchronized (lastErrors) {
      return ScriptErrors.FAILED.of(
          command,
          process.exitValue(),
          lastErrors.isEmpty() ? "" : ". Its stderr ends:\n" + String.join("\n", lastErrors));
    }
  }

  void kill() {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.toHandle().destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Override
  public void close() {
    // This closes the pipes too.
    process.destroyForcibly();
    awaitExit();
    folder.close();
  }

  private void readErrors() {
    try (BufferedReader errors = process.errorReader(UTF_8)) {
      for (String line = errors.readLine(); line != null; line = errors.readLine()) {
        synchronized (lastErrors) {
          lastErrors.add(line);
        }
      }
    } catch (IOException _) {
      // The process was ended, and its pipe with it.
    }
  }

  /** Drops what is written after the script has closed its input, and notes that it did. */
  private final class Input extends OutputStream {
    private final OutputStream pipe = process.getOutputStream();
    private long written;

    @Override
    public void write(int next) {
      write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      written += length;
      try {
        pipe.write(bytes, offset, length);
      } catch (IOException _) {
        leftRowsUnread = written > PIPE_BYTES;
      }
    }

    @Override
    public void close() {
      try {
        pipe.close();
      } catch (IOException _) {
        leftRowsUnread = written > PIPE_BYTES;
      }
    }
  }
}
