package dev.skep.storage.fs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Version 3 of Hadoop's archive format: a folder {@code x.har} whose part files hold the members
 * end to end, with one line for each in {@code _index}, and a {@code _masterindex} of that.
 */
public final class HadoopArchive {
  static final String SCHEME = "har";

  private static final String INDEX = "_index";
  private static final String PART = "part-0";
  private static final int LINES_PER_BLOCK = 1000;

  /** A file or folder in an archive. A file's bytes lie in a part file, from the start given. */
  record Member(
      boolean isFolder,
      String part,
      long start,
      long size,
      Instant modifiedAt,
      List<String> children) {}

  private HadoopArchive() {}

  /** The root of what an archive holds, such as {@code har://file-localhost/t/data.har}. */
  public static Location rootOf(Location archive) {
    String host = archive.authority().isEmpty() ? "localhost" : archive.authority();
    return new Location(SCHEME, archive.scheme() + "-" + host, archive.path());
  }

  /** The archive that a {@code har:} location lies in. */
  public static Location holding(Location inside) throws IOException {
    int end = (inside.path() + "/").lastIndexOf(".har/");
    int dash = inside.authority().indexOf('-');
    if (end < 0 || dash < 0) {
      throw new IOException(inside + " is not of the form har://scheme-host/path.har/path");
    }
    String host = inside.authority().substring(dash + 1);
    return new Location(
        inside.authority().substring(0, dash),
        host.equals("localhost") ? "" : host,
        inside.path().substring(0, end) + ".har");
  }

  /**
   * Writes an archive.
   *
   * @param folders relative paths of folders that it must have even if they are empty
   * @param contents the files, by their relative paths in the archive
   */
  public static void write(
      FileSystem files,
      Location archive,
      List<String> folders,
      Map<String, FileStatus> contents,
      String owner)
      throws IOException {
    Location root = archive.withPath("/");
    SortedMap<Location, SortedSet<String>> tree = new TreeMap<>(Map.of(root, new TreeSet<>()));
    Map<String, String> lines = new HashMap<>();
    Instant latest = Instant.EPOCH;
    try (OutputStream part = files.create(archive.child(PART))) {
      long start = 0;
      for (Map.Entry<String, FileStatus> entry : contents.entrySet()) {
        Location member = root.child(entry.getKey());
        Instant time = entry.getValue().modifiedAt();
        try (InputStream in = files.read(entry.getValue().location())) {
          long size = in.transferTo(part);
          lines.put(
              member.path(),
              "file "
                  + PART
                  + " "
                  + start
                  + " "
                  + size
                  + " "
                  + properties(time, 0b110_100_100, owner));
          start += size;
        }
        latest = time.isAfter(latest) ? time : latest;
        link(tree, member);
      }
    }
    for (String folder : folders) {
      tree.putIfAbsent(root.child(folder), new TreeSet<>());
      link(tree, root.child(folder));
    }
    for (Map.Entry<Location, SortedSet<String>> folder : tree.entrySet()) {
      StringBuilder line =
          new StringBuilder("dir " + properties(latest, 0b111_101_101, owner) + " 0 0");
      folder.getValue().forEach(child -> line.append(' ').append(encode(child)));
      lines.put(folder.getKey().path(), line.toString());
    }
    writeIndexes(files, archive, lines);
  }

  /** The members of an archive, by their absolute paths in it. */
  static Map<String, Member> readIndex(FileSystem files, Location archive) throws IOException {
    Map<String, Member> members = new HashMap<>();
    try (BufferedReader reader =
        new BufferedReader(new InputStreamReader(files.read(archive.child(INDEX)), UTF_8))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        List<String> fields =
            Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(line)
                .map(field -> URLDecoder.decode(field, UTF_8))
                .toList();
        boolean isFolder = fields.get(1).equals("dir");
        String time = Splitter.on(' ').splitToList(fields.get(isFolder ? 2 : 5)).getFirst();
        members.put(
            fields.getFirst(),
            new Member(
                isFolder,
                fields.get(2),
                Long.parseLong(fields.get(3)),
                Long.parseLong(fields.get(4)),
                Instant.ofEpochMilli(Long.parseLong(time)),
                isFolder ? fields.subList(5, fields.size()) : List.of()));
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new IOException(archive.child(INDEX) + " is damaged, or older than version 3", e);
    }
    return members;
  }

  private static void link(SortedMap<Location, SortedSet<String>> tree, Location member) {
    for (Location child = member; !child.isRoot(); child = child.parent()) {
      tree.computeIfAbsent(child.parent(), _ -> new TreeSet<>()).add(child.name());
    }
  }

  /** The lines are sorted by the hash of their paths, and the master index gives blocks of them. */
  private static void writeIndexes(FileSystem files, Location archive, Map<String, String> lines)
      throws IOException {
    List<String> paths = new ArrayList<>(lines.keySet());
    paths.sort(
        Comparator.comparingInt(HadoopArchive::hash).thenComparing(Comparator.naturalOrder()));
    StringBuilder index = new StringBuilder();
    StringBuilder master = new StringBuilder("3 \n");
    int startHash = 0;
    for (List<String> block : Lists.partition(paths, LINES_PER_BLOCK)) {
      int start = index.length();
      block.forEach(
          path -> index.append(encode(path)).append(' ').append(lines.get(path)).append(" \n"));
      master.append(
          startHash + " " + hash(block.getLast()) + " " + start + " " + index.length() + " \n");
      startHash = hash(block.getLast());
    }
    for (Map.Entry<String, StringBuilder> file :
        Map.of(INDEX, index, "_masterindex", master).entrySet()) {
      try (OutputStream out = files.create(archive.child(file.getKey()))) {
        out.write(file.getValue().toString().getBytes(UTF_8));
      }
    }
  }

  private static int hash(String path) {
    return path.hashCode() & Integer.MAX_VALUE;
  }

  private static String properties(Instant modifiedAt, int mode, String owner) {
    return encode(modifiedAt.toEpochMilli() + " " + mode + " " + encode(owner) + " supergroup");
  }

  private static String encode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
