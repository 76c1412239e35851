package dev.skep.session.command;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Setting;
import dev.skep.session.StatementContext;
import dev.skep.session.config.SettingIndex;
import dev.skep.syntax.tree.Command;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code SET} in its forms that print. */
public final class SettingCommands {
  private static final ErrorCode UNDEFINED_VARIABLE =
      ErrorCode.semantic("UNDEFINED_VARIABLE", "%s is undefined");

  private static final Pattern SECRET =
      Pattern.compile("(?i)password|passwd|secret|credential|token$|(access|api|private)[._]?key");

  private SettingCommands() {}

  public static void show(Command.ShowSetting command, StatementContext context) {
    String name = command.key();
    Optional<String> value = context.configuration().get(name);
    if (value.isPresent()) {
      print(name, value.get(), context);
    } else if (name.contains(":")) {
      // Hive fails for a name with a namespace, and only says so for one without.
      throw UNDEFINED_VARIABLE.at(command.span(), name);
    } else {
      context.println(name + " is undefined");
    }
  }

  /** As in Hive, only {@code SET -v} lists Hadoop's settings that still have their default. */
  public static void list(Command.ListSettings command, StatementContext context) {
    context
        .configuration()
        .all()
        .forEach(
            (name, value) -> {
              if (command.all() || !isDefaultOfHadoop(name, value)) {
                print(name, value, context);
              }
            });
  }

  private static boolean isDefaultOfHadoop(String name, String value) {
    return !name.startsWith("hive.")
        && !name.startsWith("skep.")
        && SettingIndex.find(name).map(Setting::defaultText).filter(value::equals).isPresent();
  }

  private static void print(String name, String value, StatementContext context) {
    context.println(name + "=" + (SECRET.matcher(name).find() ? "<hidden>" : value));
  }
}
