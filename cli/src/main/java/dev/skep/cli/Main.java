package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.skep.cli.ServeCommand.Kind;
import dev.skep.cli.beeline.Beeline;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.ParameterException;

/** Chooses what the arguments ask for, and turns its outcome into an exit status. */
public final class Main {
  private static final int USAGE_ERROR = 2;

  /** What a shell reports for a program that SIGPIPE has ended. */
  static final int CLOSED_PIPE = 141;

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
    main.interrupt();
    var _ = Uninterruptibles.awaitUninterruptibly(done, Duration.ofSeconds(3));
  }

  /** Does all that the {@code skep} command does, inside this JVM, and returns its exit status. */
  public static int run(List<String> arguments, Environment environment, Streams streams) {
    try {
      if (!arguments.isEmpty() && arguments.getFirst().equals("test")) {
        return new TestCommand().run(arguments.subList(1, arguments.size()), environment, streams);
      }
      if (!arguments.isEmpty() && arguments.getFirst().equals("check")) {
        return new CheckCommand().run(arguments.subList(1, arguments.size()), environment, streams);
      }
      if (!arguments.isEmpty() && arguments.getFirst().equals("serve")) {
        return new ServeCommand(Kind.HIVESERVER2, Kind.HWI)
            .run(arguments.subList(1, arguments.size()), environment, streams);
      }
      if (!arguments.isEmpty() && arguments.getFirst().equals("user")) {
        return new UserCommand(environment, streams).run(arguments.subList(1, arguments.size()));
      }
      if (!arguments.isEmpty() && arguments.getFirst().equals("completion")) {
        return new CompletionCommand()
            .run(arguments.subList(1, arguments.size()), environment, streams);
      }
      List<String> rest = new ArrayList<>(arguments);
      String service = takeService(rest);
      return switch (service) {
        case "cli" -> HiveCommand.run(Options.parse(rest), environment, streams);
        case "version" ->
            HiveCommand.run(Options.parse(List.of("--version")), environment, streams);
        case "hadoop", "hdfs" -> HadoopCommand.run(service, rest, environment, streams);
        case "rcfilecat" -> new RcFileCatCommand().run(rest, environment, streams);
        case "hiveserver2", "hwi", "metastore" ->
            new ServeCommand(Kind.valueOf(service.toUpperCase(Locale.ROOT)))
                .run(rest, environment, streams);
        case "beeline" ->
            Beeline.run(
                rest, environment, streams, () -> new Settings(SiteFiles.settings(environment)));
        default -> throw ErrorCode.NOT_SUPPORTED.of("the service '" + service + "'");
      };
    } catch (ParameterException e) {
      streams.err().println("FAILED: " + e.getMessage());
      streams.err().println("Try '" + e.getCommandLine().getCommandName() + " --help'.");
      return USAGE_ERROR;
    } catch (IOException | RuntimeException e) {
      if (isClosedPipe(e)) {
        return CLOSED_PIPE;
      }
      SkepException failure = Failures.of(e);
      streams.err().print(Failures.render(failure));
      return exitStatus(failure);
    }
  }

  static boolean isClosedPipe(Throwable failure) {
    return "Broken pipe".equals(Throwables.getRootCause(failure).getMessage());
  }

  /** As in Hive, the low byte of the error's number, which jobs sometimes test for. */
  static int exitStatus(SkepException failure) {
    ErrorCode code = failure.code();
    boolean plain =
        code.stage() == ErrorCode.Stage.EXECUTION && code.number() == ErrorCode.UNNUMBERED;
    return plain ? 1 : exitStatus(code.number());
  }

  static int exitStatus(int errorNumber) {
    return Math.max(1, errorNumber & 0xFF);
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
