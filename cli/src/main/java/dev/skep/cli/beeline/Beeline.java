package dev.skep.cli.beeline;

import dev.skep.cli.invocation.Streams;
import dev.skep.cli.invocation.TextFiles;
import dev.skep.session.Environment;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code beeline}: connects, runs what the arguments name, and gives Beeline's exit status. */
public final class Beeline {
  /** The preference that stands for {@code -Ddisable.quoting.for.sv=false}. */
  static final String QUOTING = "quoting";

  static final String COMMANDS =
      """
      !connect URL [USER [PASSWORD]]  Connect. Also !reconnect and !close.
      !run FILE                       Run a script.
      !sh PROGRAM [ARGUMENT...]       Run a program on this machine.
      !tables [PATTERN]               List tables.
      !columns TABLE                  List a table's columns. Also !describe.
      !outputformat FORMAT            Choose how rows are printed.
      !set [NAME VALUE]               List the preferences, or set one.
      !quit                           Leave.
      """;

  private static final String USAGE =
      """
      Usage: beeline [-u URL] [-n USER] [-p [PASSWORD] | -w FILE] [-i FILE] [-e QUERY | -f FILE]
        --hivevar NAME=VALUE, --hiveconf NAME=VALUE
        --outputformat=table|vertical|csv2|tsv2|dsv|csv|tsv|xmlattr|xmlelements|json|jsonfile
        --showHeader=false, --silent=true, --force=true, --nullemptystring=true, and so on

      With no URL, or jdbc:hive2://, it opens the warehouse in $SKEP_HOME without a server.

      """
          + COMMANDS;

  private static final int BAD_ARGUMENTS = 255;
  private static final int COULD_NOT_START = 1;
  private static final int SCRIPT_FAILED = 2;

  private final Arguments arguments;
  private final Environment environment;
  private final Streams streams;
  private final Connection connection;
  private final Interpreter interpreter;

  private Beeline(
      Arguments arguments, Environment environment, Streams streams, Connection connection) {
    this.arguments = arguments;
    this.environment = environment;
    this.streams = streams;
    this.connection = connection;
    interpreter = new Interpreter(connection, arguments.preferences(), environment, streams);
  }

  public static int run(List<String> words, Environment environment, Streams streams)
      throws IOException {
    Arguments arguments;
    try {
      arguments = new Arguments(words);
    } catch (IllegalArgumentException e) {
      streams.err().print(e.getMessage() + "\n" + USAGE);
      return BAD_ARGUMENTS;
    }
    if (arguments.has("help")) {
      streams.print(USAGE);
      return 0;
    }
    if (arguments.has("e") && arguments.has("f")) {
      streams.err().println("The '-e' and '-f' options cannot be specified simultaneously");
      return COULD_NOT_START;
    }
    if (Stream.of("HADOOP_CLIENT_OPTS", "HADOOP_OPTS")
        .map(name -> environment.variables().getOrDefault(name, ""))
        .anyMatch(options -> options.contains("-Ddisable.quoting.for.sv=false"))) {
      arguments.preferences().set(QUOTING, "true");
    }
    try (Connection connection = new Connection(arguments, environment, streams)) {
      return new Beeline(arguments, environment, streams, connection).run();
    }
  }

  private int run() throws IOException {
    if (!streams.interactive()) {
      return run(Optional.empty());
    }
    try (Person person =
        Person.at(environment.home().resolve("beeline-history"), connection::cancel)) {
      return run(Optional.of(person));
    }
  }

  private int run(Optional<Input> person) throws IOException {
    if (!interpreter.reporting(() -> connect(person))) {
      return COULD_NOT_START;
    }
    if (!arguments.values("i").stream().allMatch(interpreter::runFile)) {
      return SCRIPT_FAILED;
    }
    if (arguments.has("e")) {
      return (int)
          arguments.values("e").stream().filter(text -> !interpreter.runText(text)).count();
    }
    boolean succeeded =
        arguments.has("f")
            ? interpreter.runFile(arguments.values("f").getFirst())
            : interpreter.run(person.isPresent() ? person.get() : Input.of(streams.readAll()));
    return succeeded ? 0 : SCRIPT_FAILED;
  }

  private boolean connect(Optional<Input> person) {
    Optional<String> url = arguments.value("u");
    if (url.isPresent()) {
      Optional<String> password =
          arguments
              .value("w")
              .map(file -> TextFiles.password(environment.localPath(file)))
              .or(() -> arguments.value("p"))
              .or(
                  () ->
                      person
                          .filter(_ -> arguments.has("p"))
                          .flatMap(input -> input.secret("Enter password: ")));
      connection.connect(
          new Connection.Target(
              url.get(),
              arguments.value("n").filter(user -> !user.isEmpty()),
              password.filter(given -> !given.isEmpty())));
    }
    return true;
  }
}
