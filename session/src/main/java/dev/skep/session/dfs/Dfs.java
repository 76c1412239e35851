package dev.skep.session.dfs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.ErrorCode;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Command;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;

/** Runs {@code dfs} in a script, where as in Hive any exit code but 0 fails the statement. */
public final class Dfs {
  private static final ErrorCode DFS_FAILED =
      ErrorCode.execution("DFS_FAILED", "dfs failed with exit code %s%s");

  private Dfs() {}

  /** Runs a command as {@code hadoop fs} does: it prints its own errors and gives an exit code. */
  public static int execute(List<String> arguments, InputStream input, StatementContext context) {
    return FileShell.run(arguments, context, input, context.errorOutput());
  }

  public static void run(Command.Dfs command, StatementContext context) {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exitCode =
        FileShell.run(command.arguments(), context, InputStream.nullInputStream(), errors);
    if (exitCode != 0) {
      String messages = errors.toString(UTF_8).strip();
      throw DFS_FAILED.of(exitCode, messages.isEmpty() ? "" : ": " + messages);
    }
  }
}
