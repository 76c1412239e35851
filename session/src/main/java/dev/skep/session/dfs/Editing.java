package dev.skep.session.dfs;

import dev.skep.session.dfs.Invocation.Side;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.storage.trash.Trash;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The commands that create and remove files and folders. */
final class Editing {
  private static final DateTimeFormatter TOUCH_TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd:HHmmss", Locale.ROOT);

  private Editing() {}

  static void makeFolder(Invocation call) {
    for (String path : call.operands()) {
      call.attempt(
          () -> {
            Location folder = call.resolve(path, Side.DEFAULT);
            Optional<FileStatus> status = call.files().status(folder);
            if (status.isPresent() && !(status.get().isFolder() && call.has("p"))) {
              throw Item.failure(
                  path, status.get().isFolder() ? "File exists" : "Is not a directory");
            }
            if (!call.has("p")) {
              checkParentExists(call, folder, path);
            }
            call.files().createFolder(folder);
          });
    }
  }

  static void checkParentExists(Invocation call, Location location, String shown)
      throws IOException {
    Location parent = location.parent();
    if (!call.files().isFolder(parent) && !isStandardFolder(call, parent)) {
      throw Item.failure(shown, Invocation.MISSING);
    }
  }

  /**
   * Whether it is a folder that every cluster has from its set-up, and that we make when needed.
   */
  static boolean isStandardFolder(Invocation call, Location folder) {
    return folder.equals(call.resolve("/tmp", Side.DEFAULT))
        || folder.contains(call.resolve(".", Side.DEFAULT))
        || folder.contains(call.warehouse().paths().warehouseFolder());
  }

  static void createEmpty(Invocation call) {
    for (String path : call.operands()) {
      call.attempt(
          () -> {
            Location file = call.resolve(path, Side.DEFAULT);
            Optional<FileStatus> status = call.files().status(file);
            if (status.isPresent() && (status.get().isFolder() || status.get().size() > 0)) {
              throw Item.failure(
                  path, status.get().isFolder() ? "Is a directory" : "Not a zero-length file");
            }
            checkParentExists(call, file, path);
            call.files().create(file).close();
          });
    }
  }

  static void touch(Invocation call) {
    Instant time = touchTime(call);
    for (String path : call.operands()) {
      call.attempt(
          () -> {
            Location file = call.resolve(path, Side.DEFAULT);
            if (!call.files().exists(file)) {
              if (call.has("c")) {
                return;
              }
              checkParentExists(call, file, path);
              call.files().create(file).close();
            }
            boolean both = call.has("a") == call.has("m");
            call.files()
                .inode(file)
                .setTimes(both || call.has("m") ? time : null, both || call.has("a") ? time : null);
          });
    }
  }

  static void remove(Invocation call) {
    for (String path : call.operands()) {
      call.attempt(
          () ->
              remove(
                  call,
                  call.has("f")
                      ? call.matches(path, Side.DEFAULT)
                      : call.expand(path, Side.DEFAULT)));
    }
  }

  private static void remove(Invocation call, List<Item> items) throws IOException {
    List<Item> removed = new ArrayList<>();
    try (Transaction transaction = call.warehouse().begin(new Access())) {
      for (Item item : items) {
        call.attempt(
            () -> {
              Location location = call.has("r") || call.has("R") ? item.location() : item.file();
              transaction
                  .files()
                  .delete(location, call.has("skipTrash") ? Disposal.PURGE : Disposal.TRASH);
              removed.add(item);
            });
      }
      transaction.commit();
    }
    for (Item item : removed) {
      call.println("Deleted " + item.shown());
    }
  }

  static void removeFolder(Invocation call) {
    call.forEach(
        call.operands(),
        item -> {
          if (!item.isFolder()) {
            throw Item.failure(item.shown(), "Is not a directory");
          }
          if (call.files().list(item.location()).isEmpty()) {
            call.inode(item).deleteEmptyFolder();
          } else if (!call.has("-ignore-fail-on-non-empty")) {
            throw Item.failure(item.shown(), "Directory is not empty");
          }
        });
  }

  static void expunge(Invocation call) throws IOException {
    Duration age =
        Duration.ofDays(call.has("immediate") ? 0 : call.context().settings().get(Trash.DAYS));
    call.warehouse().trash().expire(call.context().startTime(), age);
  }

  static void setReplication(Invocation call) {
    String copies = call.operands().getFirst();
    if (!copies.matches("[1-9]\\d{0,3}")) {
      throw new UsageException("Illegal replication, a positive integer expected");
    }
    call.forEach(
        call.operandsAfterFirst(),
        root ->
            call.walk(
                root,
                item -> {
                  if (!item.isFolder()) {
                    call.inode(item).setCopies(Short.parseShort(copies));
                    call.println("Replication " + copies + " set: " + item.shown());
                  }
                }));
  }

  private static Instant touchTime(Invocation call) {
    String written = call.options().flags().get("t");
    try {
      return written == null
          ? call.context().startTime()
          : LocalDateTime.parse(written, TOUCH_TIME).atZone(call.zone()).toInstant();
    } catch (DateTimeParseException e) {
      throw new UsageException(
          "Unable to parse the specified timestamp "
              + written
              + ". The expected format is yyyyMMdd:HHmmss");
    }
  }
}
