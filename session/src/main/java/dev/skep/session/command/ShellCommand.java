package dev.skep.session.command;

import dev.skep.core.error.ErrorCode;
import dev.skep.session.Failures;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Command;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * {@code !command}. As in Hive, the text is split at blanks and no shell sees it, so quotes, pipes
 * and wildcards mean nothing, even where a variable brought them in.
 */
public final class ShellCommand {
  private static final ErrorCode COMMAND_FAILED =
      ErrorCode.execution("COMMAND_FAILED", "Command failed with exit code = %d");
  private static final ErrorCode COMMAND_NOT_STARTED =
      ErrorCode.execution("COMMAND_NOT_STARTED", "%s");

  private ShellCommand() {}

  public static void run(Command.Shell command, StatementContext context) {
    Process process = start(command, context);
    try {
      process.getOutputStream().close();
      Future<Long> errors = copy(process.getErrorStream(), context.errorOutput());
      copy(process.getInputStream(), context.output()).get();
      errors.get();
      int status = process.waitFor();
      if (status != 0) {
        throw COMMAND_FAILED.at(command.span(), status);
      }
    } catch (ExecutionException e) {
      throw Failures.of(Objects.requireNonNull(e.getCause()));
    } catch (IOException | InterruptedException e) {
      throw Failures.of(e);
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
      }
    }
  }

  private static Process start(Command.Shell command, StatementContext context) {
    ProcessBuilder builder =
        new ProcessBuilder(command.command().strip().split("\\s+"))
            .directory(context.environment().workingDirectory().toFile());
    builder.environment().clear();
    builder.environment().putAll(context.environment().variables());
    try {
      return builder.start();
    } catch (IOException e) {
      throw COMMAND_NOT_STARTED.at(command.span(), String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  /** Copies on another thread, since a read from a pipe cannot be interrupted to cancel it. */
  private static Future<Long> copy(InputStream from, OutputStream to) {
    FutureTask<Long> task = new FutureTask<>(() -> from.transferTo(to));
    Thread.ofPlatform().daemon().name("skep-command").start(task);
    return task;
  }
}
