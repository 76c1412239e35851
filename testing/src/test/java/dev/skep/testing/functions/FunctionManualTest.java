package dev.skep.testing.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.testing.TestWarehouse;
import dev.skep.testsupport.GeneratedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the examples of every built-in function, and checks that the page of the manual says what
 * the declarations say. With {@code -Dskep.regenerate} it writes the page.
 */
class FunctionManualTest {

  private static final Path PAGE = Path.of("../docs/functions.md");
  private static final TestWarehouse WAREHOUSE = TestWarehouse.create();

  @AfterAll
  static void close() {
    WAREHOUSE.close();
  }

  @TestFactory
  Stream<DynamicTest> examplesGiveTheirResults() {
    return declarations()
        .flatMap(declaration -> declaration.examples().stream())
        .map(
            example ->
                DynamicTest.dynamicTest(
                    example.sql(),
                    () ->
                        assertThat(String.join("\n", WAREHOUSE.query("SELECT " + example.sql())))
                            .as(example.sql())
                            .isEqualTo(example.result())));
  }

  @Test
  void manualHasEveryFunction() throws IOException {
    String page =
        """
        <!-- %s -->
        # Functions

        A function gives NULL when an argument is NULL, and an aggregate skips such rows, unless its
        entry says otherwise. Each example is what follows `SELECT`, with `,` between the columns and
        `;` between the rows of its result. `DESCRIBE FUNCTION EXTENDED name` prints the same entries.
        """
                .formatted(GeneratedFile.NOTE)
            + section("Operators and conditionals", FunctionManualTest::isOperator)
            + section(
                "Scalar functions",
                function -> function instanceof Declaration.Scalar && !isOperator(function))
            + section("Aggregate functions", Declaration.Aggregate.class::isInstance)
            + section("Window functions", Declaration.Window.class::isInstance)
            + section("Table functions", Declaration.Table.class::isInstance);
    GeneratedFile.assertCurrent(PAGE, page);
  }

  private static Stream<Declaration> declarations() {
    FunctionRegistry registry = FunctionRegistry.builtIns();
    return registry.names().stream()
        .map(name -> registry.find(name).orElseThrow())
        .distinct()
        .sorted(Comparator.comparing(Declaration::name));
  }

  private static boolean isOperator(Declaration function) {
    return function instanceof Declaration.Syntax || !Character.isLetter(function.name().charAt(0));
  }

  private static String section(String title, Predicate<Declaration> belongs) {
    String heading = "\n## " + title + "\n\n| Name | Meaning | Examples |\n| --- | --- | --- |\n";
    return declarations()
        .filter(belongs)
        .map(FunctionManualTest::tableRow)
        .collect(joining("", heading, ""));
  }

  private static String tableRow(Declaration function) {
    String names =
        Stream.concat(Stream.of(function.name()), function.aliases().stream())
            .map(FunctionManualTest::code)
            .collect(joining(", "));
    String examples =
        function.examples().stream()
            .map(
                example ->
                    code(example.sql())
                        + " → "
                        + code(example.result().replace("\t", ", ").replace("\n", "; ")))
            .collect(joining("<br>"));
    return Stream.of(names, function.doc(), examples)
        .map(cell -> cell.replace("|", "\\|").replace('\n', ' '))
        .collect(joining(" | ", "| ", " |\n"));
  }

  private static String code(String text) {
    return text.isEmpty()
        ? "(empty)"
        : text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
  }
}
