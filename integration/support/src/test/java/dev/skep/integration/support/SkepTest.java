package dev.skep.integration.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs before the other modules' tests, so the launcher builds while none has Skep's jars open. */
class SkepTest {
  @Test
  void launcherBuildsAndRuns(@TempDir Path home) {
    assertThat(new Skep(home).sql("SELECT 6 * 7")).containsExactly("42");
  }
}
