package dev.skep.session.dfs;

import com.google.common.io.ByteStreams;
import com.google.common.primitives.Longs;
import dev.skep.session.dfs.Invocation.Side;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Glob;
import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The commands that copy and move. A copy is staged and committed, so no query sees half a file,
 * and a file that it replaces goes to the trash.
 */
final class Copying {
  private static final String STANDARD_INPUT = "-";

  /** What a command does with one source and the place that it is bound for. */
  private interface Transfer {
    void run(Item source, Location target, String shownTarget) throws IOException;
  }

  /** Produces a file's bytes. */
  private interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private Copying() {}

  static void put(Invocation call) throws IOException {
    if (call.operands().size() == 2 && call.operands().getFirst().equals(STANDARD_INPUT)) {
      String shown = call.operands().getLast();
      Location target = call.resolve(shown, Side.DEFAULT);
      Editing.checkParentExists(call, target, shown);
      write(call, target, shown, call.has("f"), out -> call.console().input().transferTo(out));
    } else {
      copyAll(call, Side.LOCAL, Side.DEFAULT);
    }
  }

  static void moveFromLocal(Invocation call) throws IOException {
    transfer(
        call,
        Side.LOCAL,
        Side.DEFAULT,
        (source, target, shown) -> copy(call, source, target, shown, true));
  }

  static void get(Invocation call) throws IOException {
    copyAll(call, Side.DEFAULT, Side.LOCAL);
  }

  static void copy(Invocation call) throws IOException {
    copyAll(call, Side.DEFAULT, Side.DEFAULT);
  }

  private static void copy(
      Invocation call, Item root, Location rootTarget, String shown, boolean move)
      throws IOException {
    try (Transaction transaction = call.warehouse().begin(new Access())) {
      Location staged = transaction.files().stage(rootTarget.parent());
      call.walk(
          root,
          source -> {
            String path = root.location().relativize(source.location());
            Location target = rootTarget.child(path);
            if (source.isFolder()) {
              transaction.files().createFolder(target);
              return;
            }
            makeWay(
                call,
                transaction,
                target,
                path.isEmpty() ? shown : Item.join(shown, path),
                call.has("f"));
            Location copy = staged.child(rootTarget.name()).child(path);
            call.files().copy(source.location(), copy);
            if (call.has("p")) {
              Inode inode = call.files().inode(copy);
              inode.setTimes(source.status().modifiedAt(), null);
              inode.setMode(Attributes.of(source, call).mode());
            }
            transaction.files().place(copy, target);
          });
      if (move) {
        transaction.files().delete(root.location(), Disposal.PURGE);
      }
      transaction.commit();
    }
  }

  private static void copyAll(Invocation call, Side from, Side to) throws IOException {
    transfer(call, from, to, (source, target, shown) -> copy(call, source, target, shown, false));
  }

  static void move(Invocation call) throws IOException {
    transfer(
        call,
        Side.DEFAULT,
        Side.DEFAULT,
        (source, target, shown) -> {
          if (!source.location().isOnFileSystemOf(target)) {
            throw Item.failure(source.shown(), "Does not match target filesystem");
          }
          if (call.files().exists(target)) {
            throw Item.failure(shown, "File exists");
          }
          try (Transaction transaction = call.warehouse().begin(new Access())) {
            transaction.files().move(source.location(), target);
            transaction.commit();
          }
        });
  }

  static void merge(Invocation call) throws IOException {
    List<Item> parts = new ArrayList<>();
    for (Item match : sources(call, Side.DEFAULT)) {
      for (Item item : match.isFolder() ? call.children(match) : List.of(match)) {
        if (!item.isFolder() && !(call.has("skip-empty-file") && item.status().size() == 0)) {
          parts.add(item);
        }
      }
    }
    String shown = call.operands().getLast();
    write(
        call,
        call.resolve(shown, Side.LOCAL),
        shown,
        true,
        out -> {
          for (Item part : parts) {
            transferTo(call, part, Long.MAX_VALUE, out);
            if (call.has("nl")) {
              out.write('\n');
            }
          }
        });
  }

  static void append(Invocation call) throws IOException {
    boolean fromInput = call.operands().getFirst().equals(STANDARD_INPUT);
    List<Item> sources = fromInput ? List.of() : sources(call, Side.LOCAL);
    Location target = call.resolve(call.operands().getLast(), Side.DEFAULT);
    call.files().createFolder(target.parent());
    try (OutputStream out = call.files().inode(target).append()) {
      if (fromInput) {
        call.console().input().transferTo(out);
      }
      for (Item source : sources) {
        transferTo(call, source, source.status().size(), out);
      }
    }
    call.files().sync(target);
  }

  static void truncate(Invocation call) {
    Long length = Longs.tryParse(call.operands().getFirst());
    if (length == null || length < 0) {
      throw new UsageException("Illegal length, a non-negative integer expected");
    }
    call.forEach(
        call.operandsAfterFirst(),
        item -> {
          if (length > item.status().size()) {
            throw Item.failure(item.shown(), "Cannot truncate to a larger file size");
          }
          write(call, item.file(), item.shown(), true, out -> transferTo(call, item, length, out));
          call.println("Truncated " + item.shown() + " to length: " + length);
        });
  }

  /** Works out where each source goes, by Hadoop's rules for the last operand. */
  private static void transfer(Invocation call, Side from, Side to, Transfer transfer)
      throws IOException {
    String shown = call.operands().size() == 1 ? "." : call.operands().getLast();
    List<Item> sources = new ArrayList<>();
    for (String path : sourcePaths(call)) {
      call.attempt(() -> sources.addAll(call.expand(path, from)));
    }
    List<Item> matches = Glob.isPattern(shown) ? call.matches(shown, to) : List.of();
    if (matches.size() > 1) {
      throw Item.failure(shown, "Too many matches");
    }
    Location destination =
        matches.isEmpty() ? call.resolve(shown, to) : matches.getFirst().location();
    if (to == Side.DEFAULT && Editing.isStandardFolder(call, destination)) {
      call.files().createFolder(destination);
    }
    boolean intoFolder = call.files().isFolder(destination);
    if (!intoFolder && (sources.size() > 1 || shown.endsWith("/"))) {
      throw Item.failure(
          shown, call.files().exists(destination) ? "Is not a directory" : Invocation.MISSING);
    }
    Editing.checkParentExists(call, destination, shown);
    for (Item source : sources) {
      Location target = intoFolder ? destination.child(source.status().name()) : destination;
      call.attempt(
          () -> {
            if (source.location().contains(target)) {
              throw Item.failure(
                  source.shown(),
                  source.location().equals(target)
                      ? "are identical"
                      : "is a subdirectory of itself");
            }
            transfer.run(source, target, intoFolder ? Item.join(shown, target.name()) : shown);
          });
    }
  }

  private static List<String> sourcePaths(Invocation call) {
    return call.operands().subList(0, Math.max(1, call.operands().size() - 1));
  }

  private static List<Item> sources(Invocation call, Side side) throws IOException {
    List<Item> sources = new ArrayList<>();
    for (String path : sourcePaths(call)) {
      sources.addAll(call.expand(path, side));
    }
    return sources;
  }

  private static void write(
      Invocation call, Location target, String shown, boolean replace, Contents contents)
      throws IOException {
    try (Transaction transaction = call.warehouse().begin(new Access())) {
      makeWay(call, transaction, target, shown, replace);
      Location staged = transaction.files().stage(target.parent()).child(target.name());
      try (OutputStream out = call.files().create(staged)) {
        contents.writeTo(out);
      }
      transaction.files().place(staged, target);
      transaction.commit();
    }
  }

  private static void makeWay(
      Invocation call, Transaction transaction, Location target, String shown, boolean replace)
      throws IOException {
    Optional<FileStatus> existing = call.files().status(target);
    if (existing.isEmpty()) {
      return;
    }
    if (existing.get().isFolder() || !replace) {
      throw Item.failure(shown, existing.get().isFolder() ? "Is a directory" : "File exists");
    }
    if (call.files().localPath(target).filter(path -> !Files.isRegularFile(path)).isPresent()) {
      throw Item.failure(shown, "Is not a regular file");
    }
    transaction.files().delete(target, Disposal.TRASH);
  }

  private static void transferTo(Invocation call, Item source, long length, OutputStream out)
      throws IOException {
    try (InputStream in = call.files().read(source.file())) {
      ByteStreams.limit(in, length).transferTo(out);
    }
  }
}
