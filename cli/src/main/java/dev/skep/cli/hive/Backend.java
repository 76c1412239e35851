package dev.skep.cli.hive;

import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalDouble;

/** Where the command line's statements run: in this process, or on a server. */
interface Backend extends AutoCloseable {
  /** Starts the session with the options' settings and variables. */
  void open(Options options, Printer printer);

  /** Returns false if the script has asked to quit. Errors call the script by the name. */
  boolean run(String name, String script, Printer printer);

  boolean run(Path file, Printer printer);

  /** What a statement prints. */
  List<String> lines(String statement);

  Environment environment();

  Settings settings();

  Secrets secrets();

  ZoneId timeZone();

  String currentDatabase();

  /** The share of its input that the running statement has read. Any thread may call. */
  OptionalDouble progress();

  /** Stops the running statement and the rest of its script. Any thread may call. */
  void cancel();

  @Override
  void close();
}
