package dev.skep.session.dfs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.SkepException;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Glob;
import dev.skep.storage.fs.Inode;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.time.ZoneId;
import java.util.List;

/** One run of one command: its arguments, and the ways to turn them into files. */
record Invocation(String command, Options options, StatementContext context, Console console) {
  static final String MISSING = "No such file or directory";

  /** Where a path with no scheme lies. */
  enum Side {
    DEFAULT,
    LOCAL
  }

  /** A piece of a command whose failure does not stop the rest. */
  interface Step {
    void run() throws IOException;
  }

  /** What a command does with one file or folder. */
  interface Visitor {
    void visit(Item item) throws IOException;
  }

  Invocation with(String flag) {
    return new Invocation(command, options.with(flag), context, console);
  }

  boolean has(String flag) {
    return options.flags().containsKey(flag);
  }

  List<String> operands() {
    return options.operands();
  }

  /** The operands, or the user's folder if there are none. */
  List<String> operandsOrHome() {
    return operands().isEmpty() ? List.of(".") : operands();
  }

  List<String> operandsAfterFirst() {
    return operands().subList(1, operands().size());
  }

  Warehouse warehouse() {
    return context.warehouse();
  }

  FileSystem files() {
    return warehouse().files();
  }

  ZoneId zone() {
    return context.environment().clock().getZone();
  }

  Location resolve(String written, Side side) {
    return side == Side.LOCAL
        ? warehouse().paths().resolveLocal(written)
        : warehouse().paths().resolve(written);
  }

  Inode inode(Item item) throws IOException {
    return files().inode(item.location());
  }

  /** What a path or pattern matches, which may be nothing. */
  List<Item> matches(String written, Side side) throws IOException {
    String shown = written.replaceAll("(?<=[^:/])/+", "/").replaceFirst("(?<=[^:/])/$", "");
    List<FileStatus> found = files().glob(resolve(written, side));
    if (!Glob.isPattern(shown)) {
      return found.stream().map(status -> new Item(shown, status)).toList();
    }
    String fixed = shown;
    while (Glob.isPattern(fixed)) {
      int slash = fixed.lastIndexOf('/', fixed.length() - 2);
      fixed = slash < 0 ? "." : fixed.substring(0, slash + 1);
    }
    String prefix = fixed;
    Location base = resolve(prefix, side);
    return found.stream()
        .map(
            status ->
                new Item(
                    base.contains(status.location())
                        ? Item.join(prefix, base.relativize(status.location()))
                        : status.location().toString(),
                    status))
        .toList();
  }

  /** What a path or pattern matches, which has to be something. */
  List<Item> expand(String written, Side side) throws IOException {
    List<Item> items = matches(written, side);
    if (items.isEmpty()) {
      throw Item.failure(
          written,
          MISSING + (side == Side.LOCAL ? "" : warehouse().paths().hintForMissing(written)));
    }
    return items;
  }

  List<Item> children(Item folder) throws IOException {
    return files().list(folder.location()).stream()
        .filter(child -> !child.location().isReserved())
        .map(folder::child)
        .toList();
  }

  /** Visits all that the paths match. A failure is reported, and the others are still visited. */
  void forEach(List<String> paths, Visitor visitor) {
    for (String path : paths) {
      attempt(() -> expand(path, Side.DEFAULT).forEach(item -> attempt(() -> visitor.visit(item))));
    }
  }

  /** Visits an item, and then all below it. */
  void walk(Item item, Visitor visitor) throws IOException {
    visitor.visit(item);
    if (item.isFolder()) {
      for (Item child : children(item)) {
        walk(child, visitor);
      }
    }
  }

  void attempt(Step step) {
    try {
      step.run();
    } catch (IOException e) {
      console.error(command + ": " + FileErrors.describe(e));
    } catch (SkepException e) {
      console.error(command + ": " + e.getMessage());
    }
  }

  void println(String line) throws IOException {
    console.output().write((line + "\n").getBytes(UTF_8));
  }

  /** A number of bytes, as {@code 1.5 K} if the command was given {@code -h}. */
  String size(long bytes) {
    return has("h") ? Measuring.readable(bytes) : Long.toString(bytes);
  }
}
