package dev.skep.integration.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses Tab in real shells, on a terminal that zsh's zpty provides. */
class ShellCompletionTest {
  private static final String TYPIST =
      """
      zmodload zsh/zpty
      zpty shell $1
      zpty -w shell 'skep() { echo "got<$*>"; }; source ./completion'
      for line in 'ser\\t--web-\\t' 'user pas\\t' '--data\\tshop -f rep\\t' 'check rep\\t' '--output c\\t'; do
        zpty -w shell "$(printf "skep $line")"
      done
      zpty -w shell exit
      zpty -r shell
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void writeScript() throws IOException {
    Files.write(
        folder.resolve("completion"), Child.run(new Skep(folder).command("completion")).lines());
    Files.createFile(folder.resolve("report.hql"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bash --norc", "zsh -f"})
  void completesCommandsOptionsValuesAndFiles(String shell) {
    ProcessBuilder typist =
        new ProcessBuilder("zsh", "-fc", TYPIST, "typist", shell).directory(folder.toFile());
    typist.environment().put("HOME", folder.toString());
    typist.environment().put("TERM", "xterm");
    assertThat(Child.run(typist).output())
        .contains(
            "got<serve --web-port>",
            "got<user password>",
            "got<--database shop -f report.hql>",
            "got<check report.hql>",
            "got<--output csv>");
  }
}
