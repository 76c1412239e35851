package dev.skep.storage.fs;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.skep.core.error.ErrorCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Hadoop's path patterns. Unlike a shell's, a {@code *} matches a leading dot too, but never the
 * folder of a write that is under way.
 */
public final class Glob {
  private static final ErrorCode INVALID_PATTERN =
      ErrorCode.semantic("INVALID_PATTERN", "Illegal file pattern: %s");
  private static final CharMatcher SPECIAL = CharMatcher.anyOf("*?[{\\");

  private Glob() {}

  public static boolean isPattern(String path) {
    return SPECIAL.matchesAnyOf(path);
  }

  static List<FileStatus> expand(FileSystem files, Location pattern) throws IOException {
    if (!isPattern(pattern.path())) {
      return files.status(pattern).stream().toList();
    }
    SortedMap<Location, FileStatus> matches = new TreeMap<>();
    for (String alternative : alternatives(pattern.path())) {
      List<Location> candidates = List.of(pattern.withPath("/"));
      for (String part : Splitter.on('/').omitEmptyStrings().split(alternative)) {
        candidates = descend(files, candidates, part);
      }
      for (Location candidate : candidates) {
        files.status(candidate).ifPresent(status -> matches.put(candidate, status));
      }
    }
    return List.copyOf(matches.values());
  }

  /** What matches one name, which may hold {@code {a,b}} too. */
  public static Pattern compile(String namePattern) {
    try {
      return Pattern.compile(
          String.join("|", alternatives(namePattern).stream().map(Glob::toRegex).toList()),
          Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw INVALID_PATTERN.of(namePattern).causedBy(e);
    }
  }

  private static List<Location> descend(FileSystem files, List<Location> folders, String part)
      throws IOException {
    if (!isPattern(part)) {
      return folders.stream().map(folder -> folder.child(part)).toList();
    }
    Pattern name = compile(part);
    List<Location> children = new ArrayList<>();
    for (Location folder : folders) {
      if (files.isFolder(folder)) {
        for (FileStatus child : files.list(folder)) {
          if (name.matcher(child.name()).matches() && !child.location().isReserved()) {
            children.add(child.location());
          }
        }
      }
    }
    return children;
  }

  /** Spells out every {@code {a,b}}, whose choices may nest and hold slashes. */
  private static List<String> alternatives(String pattern) {
    List<Integer> cuts = new ArrayList<>();
    int depth = 0;
    boolean escaped = false;
    for (int i = 0; i < pattern.length(); i++) {
      char c = escaped ? ' ' : pattern.charAt(i);
      escaped = c == '\\';
      if ((c == '{' && depth++ == 0) || (c == ',' && depth == 1)) {
        cuts.add(i);
      } else if (c == '}' && depth > 0 && --depth == 0) {
        cuts.add(i);
        return choices(pattern, cuts);
      }
    }
    if (depth > 0) {
      throw INVALID_PATTERN.of(pattern);
    }
    return List.of(pattern);
  }

  private static List<String> choices(String pattern, List<Integer> cuts) {
    String before = pattern.substring(0, cuts.getFirst());
    String after = pattern.substring(cuts.getLast() + 1);
    List<String> patterns = new ArrayList<>();
    for (int i = 1; i < cuts.size(); i++) {
      patterns.addAll(
          alternatives(before + pattern.substring(cuts.get(i - 1) + 1, cuts.get(i)) + after));
    }
    return patterns;
  }

  private static String toRegex(String pattern) {
    StringBuilder regex = new StringBuilder();
    boolean inSet = false;
    int previous = 0;
    for (int c : pattern.codePoints().toArray()) {
      if (previous == '\\') {
        regex.append(literal(c));
        previous = 0;
        continue;
      }
      regex.append(
          switch (c) {
            case '\\' -> "";
            case '*' -> inSet ? literal(c) : ".*";
            case '?' -> inSet ? literal(c) : ".";
            case '[' -> inSet ? literal(c) : "[";
            case ']', '-' -> inSet ? Character.toString(c) : literal(c);
            case '^', '!' -> inSet && previous == '[' ? "^" : literal(c);
            default -> literal(c);
          });
      inSet = c == '[' || (inSet && c != ']');
      previous = c;
    }
    return regex.toString();
  }

  private static String literal(int codePoint) {
    return "\\x{" + Integer.toHexString(codePoint) + "}";
  }
}
