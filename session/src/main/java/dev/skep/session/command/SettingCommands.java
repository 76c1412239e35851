package dev.skep.session.command;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Setting;
import dev.skep.session.config.SettingIndex;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Command;
import java.util.Optional;

/** {@code SET} in its forms that print. */
public final class SettingCommands {
  private static final ErrorCode UNDEFINED_VARIABLE =
      ErrorCode.semantic("UNDEFINED_VARIABLE", "%s is undefined");

  private SettingCommands() {}

  public static void show(Command.ShowSetting command, StatementContext context) {
    String name = command.key();
    // Hive shows a variable under its bare name too, unless a setting has that.
    Optional<String> value =
        context.configuration().get(name).or(() -> context.configuration().get("hivevar:" + name));
    if (value.isPresent()) {
      print(name, value.get(), context.configuration().secrets(), context);
    } else if (name.contains(":")) {
      // Hive fails for a name with a namespace, and only says so for one without.
      throw UNDEFINED_VARIABLE.at(command.span(), name);
    } else {
      context.println(name + " is undefined");
    }
  }

  /** As in Hive, only {@code SET -v} lists Hadoop's settings that still have their default. */
  public static void list(Command.ListSettings command, StatementContext context) {
    Secrets secrets = context.configuration().secrets();
    context
        .configuration()
        .all()
        .forEach(
            (name, value) -> {
              if (command.all() || !isDefaultOfHadoop(name, value)) {
                print(name, value, secrets, context);
              }
            });
  }

  private static boolean isDefaultOfHadoop(String name, String value) {
    return !name.startsWith("hive.")
        && !name.startsWith("skep.")
        && SettingIndex.find(name).map(Setting::defaultText).filter(value::equals).isPresent();
  }

  private static void print(String name, String value, Secrets secrets, StatementContext context) {
    context.println(name + "=" + secrets.redact(secrets.shown(name, value)));
  }
}
