package dev.skep.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A runner that let wrong answers pass would make every SQL test worthless. */
@ExtendWith(SkepExtension.class)
class SqlTestFileTest {
  static List<Arguments> wrongFiles() {
    return List.of(
        arguments("query\nSELECT 1\n----\n2", "unexpected  1"),
        arguments("query bigint\nSELECT 1\n----\n1", "actual types    int"),
        arguments("query\nSELECT explode(array(1, 2))\n----\n2\n1", "another order"),
        arguments("query rowsort\nSELECT explode(array(1, 1))\n----\n1", "unexpected  1"),
        arguments("query\nSELECT ''\n----", "unexpected  (empty)"),
        arguments("statement ok\nSELEC 1", "ParseException"),
        arguments("statement error\nSELECT 1", "should fail"),
        arguments("statement error 10001\nSELECT nope", "failed otherwise"),
        arguments("statement error at 1:1\nSELECT nope", "at 1:8"),
        arguments("statement error\nSELECT nope\n----\nother words", "failed otherwise"),
        arguments("query\nSELECT 1", ":1: expected"),
        arguments("# No header.\nSELECT 1", ":2: expected"));
  }

  @ParameterizedTest
  @MethodSource("wrongFiles")
  void reportsWhatDiffers(String text, String problem, TestWarehouse warehouse) throws IOException {
    SqlTestFile file = new SqlTestFile(warehouse.writeFile("wrong.test", text.lines().toList()));
    assertThat(file.run(warehouse)).singleElement().asString().contains(problem);
  }
}
