package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.cli.beeline.Beeline;
import dev.skep.cli.command.Commands;
import dev.skep.cli.command.HadoopCommand;
import dev.skep.cli.hive.HiveCommand;
import dev.skep.cli.hive.Options;
import dev.skep.cli.invocation.ExitStatus;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.SkepException;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.ParameterException;

/** Chooses what the arguments ask for, and turns its outcome into an exit status. */
public final class Main {

  private Main() {}

  public static void main(String[] arguments) {
    Streams streams =
        new Streams(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
            // The launcher says so, since asking the JDK for its console is slow.
            Boolean.getBoolean("skep.terminal"));
    CountDownLatch done = new CountDownLatch(1);
    Thread main = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cancel(main, done)));
    int status = run(List.of(arguments), Environment.ofProcess(), streams);
    done.countDown();
    System.exit(status);
  }

  /** On a signal, gives the run a moment to remove its staged files and temporary tables. */
  private static void cancel(Thread main, CountDownLatch done) {
    // After an ordinary exit the JVM uses that thread to wait for its start-up cache to be written.
    if (done.getCount() > 0) {
      main.interrupt();
      var _ = Uninterruptibles.awaitUninterruptibly(done, Duration.ofSeconds(3));
    }
  }

  /** Does all that the {@code skep} command does, inside this JVM, and returns its exit status. */
  public static int run(List<String> arguments, Environment environment, Streams streams) {
    try {
      return dispatch(arguments, environment, streams);
    } catch (ParameterException e) {
      streams.err().print(UsageErrors.render(e));
      return ExitStatus.USAGE_ERROR;
    } catch (IOException | RuntimeException e) {
      if (ExitStatus.isClosedPipe(e)) {
        return ExitStatus.CLOSED_PIPE;
      }
      SkepException failure = Failures.of(e);
      streams.err().print(Failures.render(failure));
      return ExitStatus.of(failure);
    }
  }

  private static int dispatch(List<String> arguments, Environment environment, Streams streams)
      throws IOException {
    // A run of a script starts with an option, and so loads none of the other commands.
    if (!arguments.isEmpty() && !arguments.getFirst().startsWith("-")) {
      return Commands.run(arguments, environment, streams);
    }
    List<String> rest = new ArrayList<>(arguments);
    String service = takeService(rest);
    return switch (service) {
      case "cli" -> hive(Options.parse(rest), environment, streams);
      case "version" -> printVersion(streams);
      case "beeline" -> Beeline.run(rest, environment, streams);
      case "hadoop", "hdfs" -> HadoopCommand.run(service, rest, environment, streams);
      default -> Commands.runService(service, rest, environment, streams);
    };
  }

  private static int hive(Options options, Environment environment, Streams streams)
      throws IOException {
    if (options.help()) {
      return Commands.run(List.of("--help"), environment, streams);
    }
    return options.version()
        ? printVersion(streams)
        : HiveCommand.run(options, environment, streams);
  }

  private static int printVersion(Streams streams) {
    String version = Main.class.getPackage().getImplementationVersion();
    streams.println(
        "Skep " + Objects.requireNonNullElse(version, "(unpackaged)") + ", for Hive 4.0.1");
    return 0;
  }

  /** Removes {@code --service NAME}, which decides what the other arguments mean. */
  private static String takeService(List<String> arguments) {
    if (arguments.remove("--rcfilecat")) {
      return "rcfilecat";
    }
    int index = Math.max(arguments.indexOf("--service"), arguments.indexOf("-service"));
    if (index < 0 || index == arguments.size() - 1) {
      return "cli";
    }
    arguments.remove(index);
    return arguments.remove(index);
  }
}
