package dev.skep.integration.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.Source;
import dev.skep.core.setting.Settings;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import dev.skep.syntax.Parser;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Statement;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code sql} blocks of each page, in order, on a fresh warehouse. A setting holds to the
 * end of its block. What a page takes for granted is in the resource folder of its name: files, and
 * a {@code setup.hql} that runs first.
 */
class ManualTest {
  private static final Pattern SQL_BLOCK =
      Pattern.compile("(?ms)^ *```sql\\n(?!-- in psql)(.*?)^ *```");

  /** A comment on the line after a query is a row that it prints. */
  private static final Pattern PRINTED = Pattern.compile("(?m)^SELECT .*;\\n-- (.*)$");

  /** The SQL of these pages needs a server, and is only parsed. */
  private static final Set<String> NEED_A_SERVER = Set.of("hbase", "shared-storage");

  /**
   * So is a statement that names another machine, the reader's own SerDe or an entry of the trash.
   */
  private static final Pattern MADE_UP =
      Pattern.compile("(?i)://[^/]|hbase|spark|logfmt|FROM '\\d{8}-");

  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([^)]*))?\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)$");

  @TempDir Path folder;

  static List<Path> pagesWithSql() throws IOException {
    List<Path> pages = new ArrayList<>();
    for (Path page : pages()) {
      if (!blocks(page).isEmpty()) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pagesWithSql")
  void sqlRuns(Path page) throws IOException, URISyntaxException {
    String name = page.getFileName().toString().replace(".md", "");
    List<String> blocks = blocks(page);
    assertThat(blocks.stream().flatMap(block -> Scripts.split(page.toString(), block).stream()))
        .map(source -> Parser.parse(source, Settings.DEFAULTS))
        .doesNotHaveAnyElementsOfTypes(Statement.Unsupported.class);
    if (NEED_A_SERVER.contains(name)) {
      return;
    }

    String script = String.join(";\nRESET;\n", blocks);
    String statements =
        Scripts.split("", script).stream()
            .map(Source::text)
            .filter(MADE_UP.asPredicate().negate())
            .collect(joining(";\n"));
    copyFixtures(name);
    Path setup = folder.resolve("setup.hql");
    String whole = (Files.exists(setup) ? Files.readString(setup) : "") + statements;
    ProcessBuilder command = new Skep(folder.resolve("home")).command("-S", "-e", whole);
    assertThat(Child.run(command.directory(folder.toFile())).lines())
        .containsAll(PRINTED.matcher(script).results().map(row -> row.group(1)).toList());
  }

  @Test
  void linksLeadToFilesAndHeadings() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : pages()) {
      for (MatchResult link : LINK.matcher(read(page)).results().toList()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        String anchor = link.group(2);
        if (!Files.exists(Skep.root().resolve(target))
            || (anchor != null && !anchors(target).contains(anchor))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  /** The headings of a page, as GitHub spells them in addresses. */
  private static List<String> anchors(Path page) throws IOException {
    return HEADING
        .matcher(read(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(words -> words.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private void copyFixtures(String name) throws IOException, URISyntaxException {
    Path fixtures = Skep.root().resolve("integration/manual/src/test/resources").resolve(name);
    if (Files.exists(fixtures)) {
      for (Path file : list(fixtures)) {
        Files.copy(file, folder.resolve(file.getFileName()));
      }
    }
    JarURLConnection inJar =
        (JarURLConnection)
            ManualTest.class.getResource("/brickhouse/udf/json/ToJsonUDF.class").openConnection();
    Path jar = Path.of(inJar.getJarFileURL().toURI());
    Files.copy(jar, folder.resolve(jar.getFileName()));
  }

  /** From the top of the checkout. */
  private static List<Path> pages() throws IOException {
    return Stream.concat(list(Skep.root()).stream(), list(Skep.root().resolve("docs")).stream())
        .filter(file -> file.toString().endsWith(".md"))
        .map(Skep.root()::relativize)
        .toList();
  }

  private static List<String> blocks(Path page) throws IOException {
    return SQL_BLOCK.matcher(read(page)).results().map(block -> block.group(1)).toList();
  }

  private static String read(Path page) throws IOException {
    return Files.readString(Skep.root().resolve(page));
  }

  private static List<Path> list(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().toList();
    }
  }
}
