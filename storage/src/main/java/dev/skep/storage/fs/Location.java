package dev.skep.storage.fs;

import static com.google.common.base.Preconditions.checkArgument;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;

/**
 * The full name of a file or folder on some file system, such as {@code file:/data/t}. Like a
 * Hadoop path and unlike a URI, it holds every character as it is: {@code %2F} is three characters.
 *
 * @param authority the host and port, or empty
 * @param path absolute, with no empty, {@code .} or {@code ..} part; {@code ..} stops at the root
 */
public record Location(String scheme, String authority, String path)
    implements Comparable<Location>, Serializable {
  /** The scheme of the real disk. */
  public static final String FILE = "file";

  /** The scheme of the warehouse's own file system, which stands in for HDFS. */
  public static final String WAREHOUSE = "skep";

  /** Starts the name of every folder of ours that lies among users' files. */
  public static final String RESERVED_PREFIX = ".skep-";

  public Location {
    scheme = scheme.toLowerCase(Locale.ROOT);
    path = normalize(path);
  }

  /** Reads a qualified location, as the catalog holds. Users' paths go to {@link PathResolver}. */
  public static Location parse(String qualified) {
    checkArgument(isQualified(qualified), "location has no scheme: %s", qualified);
    int colon = qualified.indexOf(':');
    String scheme = qualified.substring(0, colon);
    if (!qualified.startsWith("//", colon + 1)) {
      return new Location(scheme, "", qualified.substring(colon + 1));
    }
    int slash = qualified.indexOf('/', colon + 3);
    int end = slash < 0 ? qualified.length() : slash;
    return new Location(scheme, qualified.substring(colon + 3, end), qualified.substring(end));
  }

  /** A path on the real disk. */
  public static Location of(Path path) {
    return new Location(FILE, "", path.toAbsolutePath().toString());
  }

  /** Whether text starts with a scheme, a colon and a slash. */
  public static boolean isQualified(String text) {
    int end = text.indexOf(":/");
    return end > 0
        && text.indexOf('/') > end
        && Character.isLetter(text.charAt(0))
        && text.chars()
            .limit(end)
            .allMatch(c -> Character.isLetterOrDigit(c) || "+-.".indexOf(c) >= 0);
  }

  /** The location of a name or relative path below this one. */
  public Location child(String relativePath) {
    return withPath(path + "/" + relativePath);
  }

  public Location withPath(String path) {
    return new Location(scheme, authority, path);
  }

  /** The folder that holds this location. The root is its own parent. */
  public Location parent() {
    return withPath(path.substring(0, path.lastIndexOf('/')));
  }

  /** The location of another name in the same folder. */
  public Location sibling(String name) {
    return parent().child(name);
  }

  /** The last part of the path, which is empty for the root. */
  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public boolean isRoot() {
    return path.length() == 1;
  }

  /** Whether it lies on a file system that is reached over a network, and not in an archive. */
  public boolean isRemote() {
    return !scheme.equals(FILE)
        && !scheme.equals(WAREHOUSE)
        && !scheme.equals(HadoopArchive.SCHEME);
  }

  /** Whether readers of a table pass it over, as they do {@code _SUCCESS} and {@code .crc}. */
  public boolean isHidden() {
    String name = name();
    return name.startsWith(".") || name.startsWith("_");
  }

  /** Whether it is a staging or trash folder of ours. */
  public boolean isReserved() {
    return name().startsWith(RESERVED_PREFIX);
  }

  public boolean isOnFileSystemOf(Location other) {
    return scheme.equals(other.scheme) && authority.equals(other.authority);
  }

  /** Whether the other location is this one or lies below it. */
  public boolean contains(Location other) {
    return isOnFileSystemOf(other)
        && other.path.startsWith(path)
        && (isRoot()
            || other.path.length() == path.length()
            || other.path.charAt(path.length()) == '/');
  }

  /** The path from this location down to one that it contains; empty if they are the same. */
  public String relativize(Location descendant) {
    checkArgument(contains(descendant), "%s is not below %s", descendant, this);
    String rest = descendant.path.substring(path.length());
    return rest.startsWith("/") ? rest.substring(1) : rest;
  }

  @Override
  public int compareTo(Location other) {
    return isOnFileSystemOf(other)
        ? path.compareTo(other.path)
        : toString().compareTo(other.toString());
  }

  @Override
  public String toString() {
    return authority.isEmpty() ? scheme + ":" + path : scheme + "://" + authority + path;
  }

  private static String normalize(String path) {
    if (path.startsWith("/")
        && !path.endsWith("/")
        && !path.contains("//")
        && !path.contains("/.")) {
      return path;
    }
    Deque<String> parts = new ArrayDeque<>();
    for (String part : path.split("/", -1)) {
      switch (part) {
        case "", "." -> {}
        case ".." -> parts.pollLast();
        default -> parts.addLast(part);
      }
    }
    return "/" + String.join("/", parts);
  }
}
