package dev.skep.cli.hive;

import dev.skep.cli.invocation.ExitStatus;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.cli.output.OutputFormat;
import dev.skep.core.error.SkepException;
import dev.skep.server.client.RemoteFailure;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.syntax.tree.Identifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What {@code hive} does: prepares a session, then runs a script or the shell in it. */
public final class HiveCommand {

  private HiveCommand() {}

  public static int run(Options options, Environment environment, Streams streams)
      throws IOException {

    boolean shell = streams.interactive() && options.query().isEmpty() && options.file().isEmpty();
    OutputFormat format = options.output().orElse(shell ? OutputFormat.TABLE : OutputFormat.HIVE);
    try (Backend session =
            options.server().isPresent()
                ? new RemoteBackend(environment)
                : new LocalBackend(environment);
        Printer printer = new Printer(session, streams, format, options.verbose())) {
      try {
        if (prepare(session, options, printer)) {
          printer.setSilent(options.silent());
          if (shell) {
            Shell.run(session, printer);
          } else {
            runScript(session, options, printer, streams);
          }
        }
        return 0;
      } catch (SkepException failure) {
        if (printer.isPipeClosed()) {
          return ExitStatus.CLOSED_PIPE;
        }
        printer.report(failure);
        return ExitStatus.of(failure);
      } catch (RemoteFailure failure) {
        printer.report(failure);
        return ExitStatus.ofError(failure.number());
      }
    }
  }

  /** Runs {@code dfs} alone, on the standard input too, and returns Hadoop's exit status. */
  public static int dfs(
      List<String> arguments,
      Map<String, String> settings,
      Environment environment,
      Streams streams)
      throws IOException {
    try (Session session = new Session(environment);
        Printer printer =
            new Printer(new LocalBackend(session), streams, OutputFormat.HIVE, false)) {
      settings.forEach((key, value) -> session.configure(key, value, printer::notice));
      int status = session.dfs(arguments, streams.in(), printer);
      printer.output().flush();
      return status;
    }
  }

  /** Returns false if one of the first scripts has asked to quit. */
  private static boolean prepare(Backend session, Options options, Printer printer) {
    session.open(options, printer);
    printer.setSilent(true);
    options.database().ifPresent(name -> session.run("", "USE " + Identifier.quote(name), printer));
    for (Path script : SiteFiles.initScripts(session.environment(), options.initFiles())) {
      if (!session.run(script, printer)) {
        return false;
      }
    }
    return true;
  }

  private static void runScript(Backend session, Options options, Printer printer, Streams streams)
      throws IOException {
    if (options.file().isPresent()) {
      session.run(session.environment().localPath(options.file().get()), printer);
    } else if (options.query().isPresent()) {
      session.run("", options.query().get(), printer);
    } else {
      session.run("", streams.readAll(), printer);
    }
  }
}
