package dev.skep.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "=A1",
        "+1",
        "-1+1",
        "@SUM(A1)",
        "\t1",
        "\r1",
        "  =A1",
        "\u00a0=A1",
        "＝A1",
        "-Infinity"
      })
  void aFormulaBecomesText(String text) throws IOException {
    assertThat(line(text)).isEqualTo("\"'" + text + "\"\r\n");
  }

  @Test
  void numbersStayNumbers() throws IOException {
    assertThat(line(Long.MIN_VALUE, -1.5e-10, "-0.10", 7))
        .isEqualTo("-9223372036854775808,-1.5E-10,-0.10,7\r\n");
  }

  @Test
  void textCannotLeaveItsCell() throws IOException {
    assertThat(line("a\",=A1\n=A2", "a=b")).isEqualTo("\"a\"\",=A1\n=A2\",\"a=b\"\r\n");
  }

  private static String line(Object... cells) throws IOException {
    StringWriter out = new StringWriter();
    new CsvFormat().writeRow(List.of(cells), out);
    return out.toString();
  }
}
