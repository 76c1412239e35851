package dev.skep.session.command;

import dev.skep.session.state.Resources;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.Command.ResourceKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** {@code ADD}, {@code LIST} and {@code DELETE} of files, jars and archives. */
public final class ResourceCommands {
  /** Scripts add these from a cluster's own folders, for SerDes that Skep has built in. */
  private static final Pattern BUILT_IN_JAR =
      Pattern.compile(".*/(hive-hcatalog-core|hive-contrib|json-serde|hadoop-lzo)[^/]*\\.jar");

  private ResourceCommands() {}

  public static void add(Command.AddResources command, StatementContext context) {
    List<Path> found = new ArrayList<>();
    for (String written : command.paths()) {
      Path path = context.resourcePath(written);
      if (Files.exists(path)) {
        found.add(path);
      } else if (command.kind() == ResourceKind.JAR
          && BUILT_IN_JAR.matcher(path.toString()).matches()) {
        context.notices().notice(written + " does not exist, but Skep has its formats built in.");
      } else {
        throw Resources.NOT_FOUND.at(command.span(), written);
      }
    }
    found.forEach(path -> context.resources().add(command.kind(), path));
    context.progress("Added resources: " + found);
  }

  public static void list(Command.ListResources command, StatementContext context) {
    named(command.kind(), command.paths(), context)
        .forEach(path -> context.println(path.toString()));
  }

  public static void delete(Command.DeleteResources command, StatementContext context) {
    named(command.kind(), command.paths(), context)
        .forEach(path -> context.resources().delete(command.kind(), path));
  }

  /** The added resources among those named, or all if none is named. */
  private static List<Path> named(
      ResourceKind kind, List<String> written, StatementContext context) {
    List<Path> paths = written.stream().map(context::resourcePath).toList();
    return context.resources().list(kind).stream()
        .filter(path -> paths.isEmpty() || paths.contains(path))
        .toList();
  }
}
