package dev.skep.session.check;

import com.google.common.io.MoreFiles;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.Environment;
import dev.skep.session.command.ScriptFile;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the scripts of a check. */
final class ScriptFiles {
  private static final ErrorCode NO_SCRIPTS =
      ErrorCode.execution("NO_SCRIPTS", "There is no .hql, .sql, .ql or .q file in %s");

  private static final Set<String> EXTENSIONS = Set.of("hql", "sql", "ql", "q");
  private static final Pattern SOURCE = Pattern.compile("(?i)source\\s+(\\S+)");

  private ScriptFiles() {}

  /**
   * Each script once, in the order of the paths and by name within a folder. One that is only found
   * in a folder, and that another sources, is left to be checked there.
   */
  static List<Path> find(List<Path> paths, Environment environment) throws IOException {
    List<Path> named = paths.stream().map(path -> environment.localPath(path.toString())).toList();
    Set<Path> scripts = new LinkedHashSet<>();
    for (Path path : named) {
      scripts.addAll(Files.isDirectory(path) ? below(path) : List.of(path));
    }
    Set<Path> sourced = new HashSet<>();
    for (Path script : scripts) {
      // Reading the statements of every script twice would take a good part of the time.
      if (SOURCE.matcher(ScriptFile.text(script)).find() && !sourced.contains(script)) {
        ScriptFile.statements(script, environment).stream()
            .map(statement -> SOURCE.matcher(statement.text()))
            .filter(Matcher::matches)
            .flatMap(source -> targets(source.group(1), scripts, environment))
            .filter(target -> !target.equals(script))
            .forEach(sourced::add);
      }
    }
    scripts.removeIf(script -> sourced.contains(script) && !named.contains(script));
    return List.copyOf(scripts);
  }

  private static List<Path> below(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> scripts = files.filter(ScriptFiles::isScript).sorted().toList();
      if (scripts.isEmpty()) {
        throw NO_SCRIPTS.of(folder);
      }
      return scripts;
    }
  }

  private static boolean isScript(Path file) {
    return Files.isRegularFile(file)
        && EXTENSIONS.contains(MoreFiles.getFileExtension(file).toLowerCase(Locale.ROOT));
  }

  /** A path that starts with variables, as in <code>${dir}/load.hql</code>, is known by its end. */
  private static Stream<Path> targets(String written, Set<Path> scripts, Environment environment) {
    if (!written.contains("${")) {
      return Stream.of(environment.localPath(written));
    }
    String end = written.substring(written.lastIndexOf('}') + 1);
    List<Path> matches =
        scripts.stream()
            .filter(script -> end.startsWith("/") && script.toString().endsWith(end))
            .toList();
    return matches.size() == 1 ? matches.stream() : Stream.empty();
  }
}
