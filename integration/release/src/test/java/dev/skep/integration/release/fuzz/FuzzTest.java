package dev.skep.integration.release.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.code_intelligence.jazzer.Jazzer;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hashing;
import dev.skep.integration.release.Processes;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays what the fuzzer has found, and on request runs it. */
class FuzzTest {
  private static final String SECONDS = "skep.fuzz.seconds";
  private static final Pattern EXECUTIONS = Pattern.compile("number_of_executed_units: +(\\d+)");

  /** They look for injections, and a statement is meant to bring its own patterns and queries. */
  private static final String UNWANTED_CHECKS =
      Stream.of("RegexInjection", "SqlInjection", "FilePathTraversal", "ReflectiveCall")
          .map(name -> "com.code_intelligence.jazzer.sanitizers." + name)
          .collect(joining(":"));

  @ParameterizedTest
  @EnumSource
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void findingsStayFixed(Fuzzed fuzzed) throws IOException {
    try (FuzzTarget target = fuzzed.open()) {
      for (byte[] seed : Iterables.limit(target.seeds(), 20)) {
        target.read(seed);
      }
      for (Path finding : filesIn(fuzzed.findings())) {
        assertThatCode(() -> target.read(Files.readAllBytes(finding)))
            .as("%s", finding)
            .doesNotThrowAnyException();
      }
    }
  }

  /** What it finds is written among the findings. Its corpus and log stay in {@code target}. */
  @ParameterizedTest
  @EnumSource
  @EnabledIfSystemProperty(named = SECONDS, matches = "\\d+")
  void findsNothingNew(Fuzzed fuzzed, @TempDir Path temporary)
      throws IOException, InterruptedException {
    assumeTrue(fuzzed.folder().matches(System.getProperty("skep.fuzz.only", ".*")));
    Path folder = Skep.root().resolve("target/fuzz").resolve(fuzzed.folder());
    Path corpus = Files.createDirectories(folder.resolve("corpus"));
    try (FuzzTarget target = fuzzed.open()) {
      for (byte[] seed : target.seeds()) {
        Files.write(corpus.resolve(Hashing.sha256().hashBytes(seed).toString()), seed);
      }
      Files.writeString(
          folder.resolve("words"),
          target.words().stream().map(FuzzTest::quote).collect(joining("\n", "", "\n")));
    }
    List<Path> known = filesIn(Files.createDirectories(fuzzed.findings()));

    Path log = folder.resolve("log");
    int status =
        Processes.java(
                List.of(
                    "-Xmx1g", "-XX:+EnableDynamicAgentLoading", "-Djava.io.tmpdir=" + temporary),
                Jazzer.class,
                "--target_class=" + Fuzzed.class.getName(),
                "--target_args=" + fuzzed,
                "--instrumentation_includes=dev.skep.**",
                "--custom_hook_includes=dev.skep.**",
                "--disabled_hooks=" + UNWANTED_CHECKS,
                "--keep_going=30",
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + fuzzed.findings() + "/",
                "-dict=" + folder.resolve("words"),
                "-max_total_time=" + System.getProperty(SECONDS),
                "-max_len=2048",
                "-timeout=120",
                "-report_slow_units=120",
                "-print_final_stats=1",
                corpus.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor();

    List<MatchResult> counts =
        EXECUTIONS.matcher(new String(Files.readAllBytes(log), UTF_8)).results().toList();
    assertThat(counts).as("see %s", log).isNotEmpty();
    System.out.println(fuzzed.folder() + ": " + counts.getLast().group(1) + " executions");
    assertThat(filesIn(fuzzed.findings())).as("see %s", log).isEqualTo(known);
    assertThat(status).as("see %s", log).isZero();
  }

  private static String quote(String word) {
    return '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8)) + '"';
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
