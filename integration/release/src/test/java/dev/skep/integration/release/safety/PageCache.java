package dev.skep.integration.release.safety;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a process's system calls, as {@code strace -y} prints them, to learn what a power cut
 * could take away. It goes by POSIX: contents are safe once their file is synced, and a name once
 * its folder is.
 */
final class PageCache {
  static final String CALLS =
      "/^(openat|mkdir|rename|unlink|rmdir|p?write|sendfile|copy_file_range|f(data)?sync)";

  private static final String UNFINISHED = " <unfinished ...>";
  private static final Pattern CALL = Pattern.compile("^\\d+ +(\\w+)\\((.*)\\) += (\\d+)");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"");
  private static final Pattern OPEN_FILE = Pattern.compile("\\d+<([^>]*)>");

  private final Map<String, String> unfinished = new HashMap<>();
  private final Set<Path> contents = new HashSet<>();
  private final Set<Path> names = new HashSet<>();
  private final Path log;
  private long logLength;
  private long syncedLogLength;

  /** The log is a file that is only added to, whose synced length is wanted. */
  PageCache(Path log) {
    this.log = log;
  }

  void follow(String line) {
    // A call during which another thread made one is printed in two parts.
    String thread = line.substring(0, line.indexOf(' '));
    if (line.endsWith(UNFINISHED)) {
      unfinished.put(thread, line.substring(0, line.length() - UNFINISHED.length()));
      return;
    }
    String start = unfinished.remove(thread);
    Matcher call = CALL.matcher(start == null ? line : start + line.split(" resumed>", 2)[1]);
    if (!call.find()) {
      return;
    }
    String arguments = call.group(2);
    switch (call.group(1)) {
      case "openat" -> {
        if (arguments.contains("O_CREAT")) {
          names.add(paths(QUOTED, arguments).getFirst());
        }
      }
      case "mkdir", "mkdirat" -> names.add(paths(QUOTED, arguments).getFirst());
      case "rename", "renameat", "renameat2" -> rename(paths(QUOTED, arguments));
      case "unlink", "unlinkat", "rmdir" -> {
        Path path = paths(QUOTED, arguments).getFirst();
        contents.remove(path);
        names.removeIf(name -> name.startsWith(path));
        names.add(path);
        if (path.equals(log)) {
          logLength = 0;
          syncedLogLength = 0;
        }
      }
      case "fsync", "fdatasync" -> sync(paths(OPEN_FILE, arguments).getFirst());
      case "copy_file_range" -> contents.add(paths(OPEN_FILE, arguments).getLast());
      default -> {
        Path file = paths(OPEN_FILE, arguments).getFirst();
        contents.add(file);
        if (file.equals(log)) {
          long offset = Long.parseLong(arguments.substring(arguments.lastIndexOf(' ') + 1));
          logLength = Math.max(logLength, offset + Long.parseLong(call.group(3)));
        }
      }
    }
  }

  Set<Path> unsyncedContents() {
    return contents;
  }

  /** The names that have come or gone since their folder was synced. */
  Set<Path> unsyncedNames() {
    return names;
  }

  long syncedLogLength() {
    return syncedLogLength;
  }

  private void rename(List<Path> ends) {
    Path from = ends.getFirst();
    Path to = ends.getLast();
    for (Set<Path> unsynced : List.of(contents, names)) {
      for (Path path : List.copyOf(unsynced)) {
        if (path.startsWith(from) && unsynced.remove(path)) {
          unsynced.add(to.resolve(from.relativize(path)));
        }
      }
    }
    names.addAll(ends);
  }

  private void sync(Path path) {
    contents.remove(path);
    names.removeIf(name -> path.equals(name.getParent()));
    if (path.equals(log)) {
      syncedLogLength = logLength;
    }
  }

  private static List<Path> paths(Pattern pattern, String arguments) {
    return pattern.matcher(arguments).results().map(match -> Path.of(match.group(1))).toList();
  }
}
