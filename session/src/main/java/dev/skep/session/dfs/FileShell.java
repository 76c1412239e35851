package dev.skep.session.dfs;

import com.google.common.collect.ImmutableMap;
import dev.skep.core.error.NearMiss;
import dev.skep.session.state.StatementContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Hadoop's file shell, with its commands, options, output and exit codes. */
final class FileShell {
  /** The exit code of a command line that makes no sense; a shell sees it as 255. */
  private static final int MISUSED = -1;

  private interface Body {
    void run(Invocation call) throws IOException;
  }

  /** One command. Its usage also declares its options: see {@link Options}. */
  private record Verb(String usage, int fewestOperands, Body body) {}

  private static final String COPY_OPTIONS = "[-f] [-p] [-l] [-d] [-t <threads>] [-q <queue size>]";
  private static final Verb PUT = new Verb(COPY_OPTIONS + " <localsrc> ... <dst>", 1, Copying::put);
  private static final Verb GET =
      new Verb(COPY_OPTIONS + " [-crc] [-ignoreCrc] <src> ... <localdst>", 1, Copying::get);

  private static final Map<String, Verb> VERBS =
      ImmutableMap.<String, Verb>builder()
          .put("-appendToFile", new Verb("[-n] <localsrc> ... <dst>", 2, Copying::append))
          .put("-cat", new Verb("[-ignoreCrc] <src> ...", 1, Printing::cat))
          .put("-checksum", new Verb("[-v] <src> ...", 1, Inspecting::checksum))
          .put("-chgrp", new Verb("[-R] GROUP PATH...", 2, Permissions::changeGroup))
          .put("-chmod", new Verb("[-R] <MODE | OCTALMODE> PATH...", 2, Permissions::changeMode))
          .put("-chown", new Verb("[-R] OWNER:GROUP PATH...", 2, Permissions::changeOwner))
          .put("-copyFromLocal", PUT)
          .put("-copyToLocal", GET)
          .put("-count", new Verb("[-q] [-h] [-v] [-u] [-x] <path> ...", 1, Measuring::count))
          .put("-cp", new Verb(COPY_OPTIONS + " <src> ... <dst>", 2, Copying::copy))
          .put("-df", new Verb("[-h] [<path> ...]", 0, Measuring::freeSpace))
          .put("-du", new Verb("[-s] [-h] [-v] [-x] <path> ...", 0, Measuring::diskUsage))
          .put("-dus", new Verb("[-h] <path> ...", 0, call -> Measuring.diskUsage(call.with("s"))))
          .put("-expunge", new Verb("[-immediate]", 0, Editing::expunge))
          .put("-find", new Verb("<path> ... <expression> ...", 0, Finding::find))
          .put("-get", GET)
          .put(
              "-getmerge", new Verb("[-nl] [-skip-empty-file] <src> <localdst>", 2, Copying::merge))
          .put("-head", new Verb("<file>", 1, Printing::head))
          .put("-help", new Verb("[cmd ...]", 0, FileShell::usage))
          .put(
              "-ls",
              new Verb(
                  "[-C] [-d] [-h] [-q] [-R] [-t] [-S] [-r] [-u] [<path> ...]", 0, Listing::run))
          .put("-lsr", new Verb("[-h] [<path> ...]", 0, call -> Listing.run(call.with("R"))))
          .put("-mkdir", new Verb("[-p] <path> ...", 1, Editing::makeFolder))
          .put(
              "-moveFromLocal",
              new Verb(COPY_OPTIONS + " <localsrc> ... <dst>", 2, Copying::moveFromLocal))
          .put("-mv", new Verb("<src> ... <dst>", 2, Copying::move))
          .put("-put", PUT)
          .put(
              "-rm",
              new Verb("[-f] [-r] [-R] [-skipTrash] [-safely] <src> ...", 1, Editing::remove))
          .put(
              "-rmdir",
              new Verb("[--ignore-fail-on-non-empty] <dir> ...", 1, Editing::removeFolder))
          .put(
              "-rmr",
              new Verb("[-f] [-skipTrash] <src> ...", 1, call -> Editing.remove(call.with("r"))))
          .put("-setrep", new Verb("[-R] [-w] <rep> <path> ...", 2, Editing::setReplication))
          .put("-stat", new Verb("[format] <path> ...", 1, Inspecting::stat))
          .put("-tail", new Verb("<file>", 1, Printing::tail))
          .put("-test", new Verb("[-d] [-e] [-f] [-s] [-w] [-r] [-z] <path>", 1, Inspecting::test))
          .put("-text", new Verb("[-ignoreCrc] <src> ...", 1, Printing::text))
          .put(
              "-touch",
              new Verb("[-a] [-m] [-t <yyyyMMdd:HHmmss>] [-c] <path> ...", 1, Editing::touch))
          .put("-touchz", new Verb("<path> ...", 1, Editing::createEmpty))
          .put("-truncate", new Verb("[-w] <length> <path> ...", 2, Copying::truncate))
          .put("-usage", new Verb("[cmd ...]", 0, FileShell::usage))
          .buildOrThrow();

  private static final Set<String> UNSUPPORTED =
      Set.of(
          "-concat",
          "-createSnapshot",
          "-deleteSnapshot",
          "-renameSnapshot",
          "-getfacl",
          "-setfacl",
          "-getfattr",
          "-setfattr",
          "-moveToLocal",
          "-conf",
          "-fs");

  private FileShell() {}

  /**
   * Runs one command line, such as {@code -ls /}, and gives Hadoop's exit code. What it prints goes
   * to the context's output.
   *
   * @param input what {@code -put -} reads
   */
  static int run(
      List<String> arguments, StatementContext context, InputStream input, OutputStream errors) {
    List<String> line = withoutProperties(arguments);
    String name = line.isEmpty() ? "-usage" : line.getFirst();
    Console console = new Console(input, context.output(), errors);
    Verb verb = VERBS.get(name);
    if (verb == null) {
      console.error(name + ": " + whyUnknown(name));
      return MISUSED;
    }
    try {
      Options options =
          Options.parse(line.stream().skip(1).toList(), verb.usage(), verb.fewestOperands());
      Invocation call = new Invocation(name.substring(1), options, context, console);
      call.attempt(
          () -> {
            context.warehouse().recover();
            verb.body().run(call);
          });
      return line.isEmpty() ? MISUSED : console.exitCode();
    } catch (UsageException e) {
      console.error(name + ": " + e.getMessage());
      console.error("Usage: hadoop fs [generic options] " + name + " " + verb.usage());
      return MISUSED;
    }
  }

  /** Drops the leading {@code -D key=value}s, which tune a cluster. */
  private static List<String> withoutProperties(List<String> arguments) {
    int start = 0;
    while (start < arguments.size() && arguments.get(start).startsWith("-D")) {
      start += arguments.get(start).length() == 2 ? 2 : 1;
    }
    return arguments.stream().skip(start).toList();
  }

  private static String whyUnknown(String name) {
    return UNSUPPORTED.contains(name)
        ? "Skep does not support this command"
        : "Unknown command"
            + NearMiss.closest(name, VERBS.keySet())
                .map(near -> ". Did you mean " + near + "?")
                .orElse("");
  }

  private static void usage(Invocation call) throws IOException {
    if (call.operands().isEmpty()) {
      call.println("Usage: hadoop fs [generic options]");
      for (Map.Entry<String, Verb> verb : VERBS.entrySet()) {
        call.println("\t[" + verb.getKey() + " " + verb.getValue().usage() + "]");
      }
    }
    for (String name : call.operands()) {
      Verb verb = VERBS.get("-" + name);
      if (verb == null) {
        throw new UsageException(name + ": Unknown command");
      }
      call.println("Usage: hadoop fs [generic options] -" + name + " " + verb.usage());
    }
  }
}
