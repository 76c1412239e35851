package dev.skep.integration.support;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of the checkout under test, on the warehouse in {@code home}. */
public record Skep(Path home) {
  /** The checkout's top folder. */
  public static Path root() {
    return Path.of(requireNonNull(System.getProperty("skep.root")));
  }

  public ProcessBuilder command(String... arguments) {
    List<String> words = new ArrayList<>();
    words.add(requireNonNull(System.getProperty("skep.command")));
    words.addAll(List.of(arguments));
    ProcessBuilder command = new ProcessBuilder(words);
    command.environment().put("SKEP_HOME", home.toString());
    return command;
  }

  /** Runs a script that must succeed, and gives the rows that it printed. */
  public List<String> sql(String script) {
    return Child.run(command("-S", "-e", script)).lines();
  }
}
