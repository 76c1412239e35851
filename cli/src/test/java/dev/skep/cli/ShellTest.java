package dev.skep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Types into the shell through a pseudo-terminal, which util-linux's {@code script} provides. */
@EnabledOnOs(OS.LINUX)
class ShellTest {
  private static final String CONTROL_C = "\003";
  private static final String CONTROL_D = "\004";

  @TempDir Path folder;
  private Process terminal;
  private Reader screen;

  @BeforeEach
  void start() throws IOException {
    ProcessBuilder builder =
        new Run(folder).variable("TERM", "xterm").process(List.of("-Dskep.terminal=true"));
    String command =
        builder.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(joining(" "));
    terminal =
        builder
            .command("script", "-qec", "stty cols 200 rows 50; exec " + command, "/dev/null")
            .start();
    screen = terminal.inputReader(UTF_8);
  }

  @AfterEach
  void stop() {
    terminal.descendants().forEach(ProcessHandle::destroyForcibly);
    terminal.destroyForcibly();
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void newUsersFirstSession() throws IOException, InterruptedException {
    await("hive> ");
    type("SET hive.cli.print.current.db=true;\r");
    await("hive (default)> ");

    type("CREATE TABLE visits AS\rSELECT 'a;b' AS page_name;\r");
    awaitPromptAfter("Time taken");

    type("SELECT amuont FROM visits;\r");
    awaitPromptAfter("FAILED: SemanticException");

    type("SELECT 7 FROM visi\tWHERE page_n\t= 'a;b';\r");
    awaitPromptAfter("|   7 |");

    type("SET marker; !sleep 600;\r");
    await("marker is undefined");
    await("Ctrl-C cancels");
    type(CONTROL_C);
    awaitPromptAfter("cancelled");

    type("SELECT page_name FROM visits;\r");
    awaitPromptAfter("| a;b       |");
    type(CONTROL_D);
    assertThat(terminal.waitFor()).isZero();
    assertThat(folder.resolve(".skep/history")).content().contains("SELECT amuont FROM visits;");
  }

  private void type(String keys) throws IOException {
    terminal.getOutputStream().write(keys.getBytes(UTF_8));
    terminal.getOutputStream().flush();
  }

  private void awaitPromptAfter(String text) throws IOException {
    await(text);
    await("hive (default)> ");
  }

  private void await(String text) throws IOException {
    StringBuilder seen = new StringBuilder();
    while (!seen.toString().endsWith(text)) {
      int unit = screen.read();
      assertThat(unit).as("the shell ended before showing '%s':%n%s", text, seen).isNotNegative();
      seen.append((char) unit);
    }
  }
}
