package dev.skep.integration.release;

import dev.skep.integration.support.Child;
import java.util.ArrayList;
import java.util.List;

/** Commands for the processes that these tests watch, starve and kill. */
public final class Processes {
  private static final List<String> PASSED_ON = List.of("skep.native.dir", "org.sqlite.lib.path");

  private Processes() {}

  /** Runs a main class on the tests' own class path. */
  public static ProcessBuilder java(List<String> options, Class<?> main, String... arguments) {
    List<String> words = new ArrayList<>(options);
    words.add("--enable-native-access=ALL-UNNAMED");
    words.add("--sun-misc-unsafe-memory-access=allow");
    PASSED_ON.forEach(key -> words.add("-D" + key + "=" + System.getProperty(key)));
    words.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    words.addAll(List.of(arguments));
    return Child.java(words.toArray(String[]::new));
  }

  /** Lets a program such as {@code strace} run the command. */
  public static ProcessBuilder under(List<String> program, ProcessBuilder command) {
    List<String> words = new ArrayList<>(program);
    words.addAll(command.command());
    return command.command(words);
  }

  /**
   * Runs the command as a user who is not root and has none of root's powers over permissions, but
   * owns the files of whoever runs the tests.
   */
  public static ProcessBuilder withoutRoot(ProcessBuilder command) {
    return under(List.of("unshare", "--map-user=65534", "--map-group=65534"), command);
  }
}
