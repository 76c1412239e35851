package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import dev.skep.catalog.access.Account;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.session.Failures;
import dev.skep.session.Session;
import dev.skep.session.access.Accounts;
import dev.skep.web.api.History;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** {@code skep user}. */
@Command(
    name = "skep user",
    description = "Manages the users who log in to the warehouse's server, and their groups.",
    footer = {"", "A password is asked for, or is the first line of the standard input."})
final class UserCommand {
  private static final ErrorCode PASSWORDS_DIFFER =
      ErrorCode.execution("PASSWORDS_DIFFER", "The two passwords differ");

  @Option(
      names = "--hiveconf",
      paramLabel = "KEY=VALUE",
      scope = ScopeType.INHERIT,
      description = "A setting, such as one that chooses the catalog.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = {"-H", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Print this help.")
  boolean help;

  private final Session session;
  private final Streams streams;
  private final PrintStream out;

  UserCommand(Environment environment, Streams streams) {
    this.session = new Session(environment);
    this.streams = streams;
    out = new PrintStream(streams.out(), true, UTF_8);
  }

  int run(List<String> arguments) {
    CommandLine command = new CommandLine(this).setExpandAtFiles(false);
    try (session) {
      ParseResult parsed = command.parseArgs(arguments.toArray(String[]::new));
      if (help || !parsed.hasSubcommand()) {
        parsed.asCommandLineList().getLast().usage(out, CommandLine.Help.Ansi.OFF);
        return 0;
      }
      Map<String, String> all = new LinkedHashMap<>(SiteFiles.settings(session.environment()));
      all.putAll(settings);
      all.forEach((key, value) -> session.configure(key, value, streams.err()::println));
      return new CommandLine.RunLast().execute(parsed);
    } catch (ExecutionException e) {
      throw Failures.of(requireNonNull(e.getCause()));
    }
  }

  @Command(name = "list", description = "Print each user's name, groups and roles.")
  void list() {
    Accounts accounts = session.accounts();
    for (Account account : accounts.all()) {
      out.println(
          String.join(
              "\t",
              account.name(),
              String.join(",", account.groups()),
              String.join(",", accounts.rolesOf(account))));
    }
  }

  @Command(name = "add", description = "Add a user, with a password.")
  void add(
      @Parameters(paramLabel = "NAME", description = "The user.") String name,
      @Mixin Standing standing)
      throws IOException {
    Accounts accounts = session.accounts();
    accounts.checkNew(name);
    standing.groups().ifPresent(groups -> groups.forEach(Accounts::checkName));
    String password = readPassword(name);
    accounts.add(name);
    standing.applyTo(name, accounts);
    accounts.setPassword(name, password);
  }

  @Command(name = "change", description = "Change a user's groups, or whether they are an admin.")
  void change(
      @Parameters(paramLabel = "NAME", description = "The user.") String name,
      @Mixin Standing standing) {
    standing.applyTo(session.accounts().account(name).name(), session.accounts());
  }

  @Command(name = "password", description = "Give a user a new password, which ends their logins.")
  void password(@Parameters(paramLabel = "NAME", description = "The user.") String name)
      throws IOException {
    session.accounts().setPassword(session.accounts().account(name).name(), readPassword(name));
  }

  @Command(name = "remove", description = "Remove a user, with their grants, roles and history.")
  void remove(@Parameters(paramLabel = "NAME", description = "The user.") String name)
      throws IOException {
    session.accounts().remove(name);
    new History(session.environment().home()).forget(name);
  }

  private String readPassword(String name) throws IOException {
    Console console = streams.interactive() ? System.console() : null;
    if (console == null) {
      String line = new BufferedReader(new InputStreamReader(streams.in(), UTF_8)).readLine();
      return Accounts.checkedPassword(Strings.nullToEmpty(line));
    }
    String password = Accounts.checkedPassword(ask(console, "Password for " + name));
    if (!password.equals(ask(console, "Once more"))) {
      throw PASSWORDS_DIFFER.of();
    }
    return password;
  }

  private static String ask(Console console, String prompt) {
    char[] answer = console.readPassword("%s: ", prompt);
    return answer == null ? "" : new String(answer);
  }

  /** The options that {@code add} and {@code change} share. What is not given stays. */
  static final class Standing {
    @Option(
        names = "--groups",
        paramLabel = "A,B",
        description = "All of the user's groups. An empty list means none.")
    @Nullable String groupNames;

    @Option(
        names = "--admin",
        negatable = true,
        description = "Whether the user has the role admin.")
    @Nullable Boolean admin;

    Optional<Set<String>> groups() {
      return Optional.ofNullable(groupNames)
          .map(
              names ->
                  Set.copyOf(Splitter.on(',').trimResults().omitEmptyStrings().splitToList(names)));
    }

    void applyTo(String user, Accounts accounts) {
      groups().ifPresent(groups -> accounts.setGroups(user, groups));
      if (admin != null) {
        accounts.setAdmin(user, admin);
      }
    }
  }
}
