package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.cli.output.OutputFormat;
import dev.skep.core.error.SkepException;
import dev.skep.server.client.RemoteFailure;
import dev.skep.session.Environment;
import dev.skep.syntax.tree.Identifier;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What {@code hive} does: prepares a session, then runs a script or the shell in it. */
final class HiveCommand {

  private HiveCommand() {}

  static int run(Options options, Environment environment, Streams streams) throws IOException {
    if (options.help() || options.version()) {
      describe(options, new PrintStream(streams.out(), true, UTF_8));
      return 0;
    }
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
          return Main.CLOSED_PIPE;
        }
        printer.report(failure);
        return Main.exitStatus(failure);
      } catch (RemoteFailure failure) {
        printer.report(failure);
        return Main.exitStatus(failure.number());
      }
    }
  }

  private static void describe(Options options, PrintStream out) {
    if (options.help()) {
      Options.printUsage(out);
    } else {
      String version = Main.class.getPackage().getImplementationVersion();
      out.println(
          "Skep " + Objects.requireNonNullElse(version, "(unpackaged)") + ", for Hive 4.0.1");
    }
  }

  /** Returns false if one of the first scripts has asked to quit. */
  private static boolean prepare(Backend session, Options options, Printer printer) {
    session.open(options, printer);
    printer.setSilent(true);
    options.database().ifPresent(name -> session.run("", "USE " + Identifier.quote(name), printer));
    List<Path> scripts =
        options.initFiles().isEmpty()
            ? SiteFiles.initScripts(session.environment())
            : options.initFiles().stream().map(session.environment()::localPath).toList();
    for (Path script : scripts) {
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
      session.run("", new String(streams.in().readAllBytes(), UTF_8), printer);
    }
  }
}
