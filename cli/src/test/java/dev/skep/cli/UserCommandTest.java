package dev.skep.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.cli.Run.Outcome;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserCommandTest {
  @Test
  void managesUsersAndGroups(@TempDir Path folder) {
    Run run = new Run(folder).input("tea for two\n");
    assertThat(run.skep("user", "add", "ann", "--groups", "sales,north", "--admin"))
        .isEqualTo(new Outcome(0, "", ""));
    run.skep("-e", "CREATE ROLE analyst; GRANT analyst TO GROUP sales");
    assertThat(run.skep("user", "list").out())
        .isEqualTo("ann\tnorth,sales\tadmin,analyst,public\n");

    run.skep("user", "change", "ann", "--no-admin");
    assertThat(run.skep("user", "list").out()).isEqualTo("ann\tnorth,sales\tanalyst,public\n");
    run.skep("user", "change", "ann", "--groups", "");
    assertThat(run.skep("user", "list").out()).isEqualTo("ann\t\tpublic\n");

    run.input("coffee\n").skep("user", "password", "ann");
    try (Session owner =
        new Session(Environment.of(Map.of("HOME", folder.toString()), folder, Clock.systemUTC()))) {
      assertThat(owner.accounts().logIn("ann", "coffee")).isPresent();
    }

    run.skep("user", "remove", "ann");
    assertThat(run.skep("user", "list").out()).isEmpty();
  }

  @Test
  void takesSettingsBeforeAndAfterTheAction(@TempDir Path folder) {
    String arguments = "user --hiveconf hive.mapred.model=a list -hiveconf hive.mapred.modes=b";
    assertThat(new Run(folder).skep(arguments.split(" ")).err())
        .contains("'hive.mapred.model'", "'hive.mapred.modes'");
  }

  @Test
  void badInputAddsNobody(@TempDir Path folder) {
    Run run = new Run(folder);
    assertThat(run.skep("user", "add", "ann").err()).contains("A password cannot be empty");
    assertThat(run.input("x\n").skep("user", "add", "../ann").err()).contains("cannot be the name");
    assertThat(run.skep("user", "add", "ann", "secret").status()).isEqualTo(2);
    assertThat(run.skep("user", "password", "ann").err()).contains("There is no user ann");
    assertThat(run.skep("user", "list").out()).isEmpty();
  }
}
