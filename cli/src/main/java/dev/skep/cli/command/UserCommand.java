package dev.skep.cli.command;

import com.google.common.base.Splitter;
import dev.skep.catalog.access.Account;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.session.access.Accounts;
import dev.skep.web.api.History;
import java.io.Console;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** {@code skep user}. */
@Command(
    name = "user",
    description = "Manages the users who log in to the warehouse's server, and their groups.",
    footer = {"", "A password is asked for, or is the first line of the standard input."})
final class UserCommand extends Subcommand {
  private static final ErrorCode PASSWORDS_DIFFER =
      ErrorCode.execution("PASSWORDS_DIFFER", "The two passwords differ");

  private final List<String> settings = new ArrayList<>();

  @SuppressWarnings("NullAway.Init") // Picocli fills it.
  @Spec
  CommandSpec spec;

  UserCommand(Environment environment, Streams streams) {
    super(environment, streams);
  }

  /** A field would keep only what follows the action's name. */
  @Option(
      names = "--hiveconf",
      paramLabel = "KEY=VALUE",
      scope = ScopeType.INHERIT,
      description = "A setting, such as one that chooses the catalog.")
  void assign(String setting) {
    settings.add(setting);
  }

  @Override
  public Integer call() {
    printHelp(spec.commandLine(), streams);
    return 0;
  }

  @Command(name = "list", description = "Print each user's name, groups and roles.")
  void list() {
    manage(accounts -> accounts.all().forEach(account -> streams.println(line(account, accounts))));
  }

  @Command(name = "add", description = "Add a user, with a password.")
  void add(
      @Parameters(paramLabel = "NAME", description = "The user.") String name,
      @Mixin Standing standing) {
    manage(
        accounts -> {
          accounts.checkNew(name);
          standing.groups().ifPresent(groups -> groups.forEach(Accounts::checkName));
          String password = readPassword(name);
          accounts.add(name);
          standing.applyTo(name, accounts);
          accounts.setPassword(name, password);
        });
  }

  @Command(name = "change", description = "Change a user's groups, or whether they are an admin.")
  void change(
      @Parameters(paramLabel = "NAME", description = "The user.") String name,
      @Mixin Standing standing) {
    manage(accounts -> standing.applyTo(accounts.account(name).name(), accounts));
  }

  @Command(name = "password", description = "Give a user a new password, which ends their logins.")
  void password(@Parameters(paramLabel = "NAME", description = "The user.") String name) {
    manage(accounts -> accounts.setPassword(accounts.account(name).name(), readPassword(name)));
  }

  @Command(name = "remove", description = "Remove a user, with their grants, roles and history.")
  void remove(@Parameters(paramLabel = "NAME", description = "The user.") String name)
      throws IOException {
    manage(accounts -> accounts.remove(name));
    new History(environment.home()).forget(name);
  }

  private void manage(Consumer<Accounts> work) {
    try (Session session = new Session(environment)) {
      SiteFiles.settings(environment, settings)
          .forEach((key, value) -> session.configure(key, value, streams::notice));
      work.accept(session.accounts());
    }
  }

  private static String line(Account account, Accounts accounts) {
    return String.join(
        "\t",
        account.name(),
        String.join(",", account.groups()),
        String.join(",", accounts.rolesOf(account)));
  }

  private String readPassword(String name) {
    Console console = streams.interactive() ? System.console() : null;
    if (console == null) {
      return Accounts.checkedPassword(streams.readLine());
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
