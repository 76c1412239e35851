package dev.skep.testing.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.session.Result;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What SQL test files cannot show: notices, and bytes that are not UTF-8. */
class DirtyInputTest {
  private static final String WEEKDAY = "SELECT date_format('2024-01-03', 'u')";
  private static final String TRAILING_TIME =
      "SELECT unix_timestamp('1970-01-02 10:00:00', 'yyyy-MM-dd')";

  @AutoClose private final TestWarehouse warehouse = TestWarehouse.create();

  @Test
  void aPatternOrParseThatHive3AnswersOtherwiseGivesOneNotice() {
    for (String query : List.of(WEEKDAY, TRAILING_TIME)) {
      assertThat(warehouse.execute(query).notices())
          .singleElement()
          .asString()
          .contains("skep.hive.version");
      assertThat(warehouse.execute(query).notices()).isEmpty();
    }
  }

  @Test
  void thereIsNoNoticeWhereBothAgree() {
    assertThat(
            warehouse
                .execute(
                    "SELECT date_format('2024-01-03', 'EEE'), unix_timestamp('soon'), from_unixtime(0)")
                .notices())
        .isEmpty();
  }

  @Test
  void aChosenVersionDecidesTheAnswerWithoutANotice() {
    Result hive3 = warehouse.execute("SET skep.hive.version=3; " + WEEKDAY);
    assertThat(hive3.lines()).containsExactly("3");
    assertThat(hive3.notices()).isEmpty();
    assertThat(warehouse.query(TRAILING_TIME)).containsExactly("86400");

    Result hive4 = warehouse.execute("SET skep.hive.version=4; " + WEEKDAY);
    assertThat(hive4.lines()).containsExactly("2024");
    assertThat(hive4.notices()).isEmpty();
  }

  /** The answers are those of a Hive job. */
  @Test
  void invalidBytesSurviveTheFunctionsThatLeaveThemAloneInHive() throws IOException {
    Files.write(
        warehouse.scratch().resolve("bad.txt"), HexFormat.of().parseHex("61ff8062e4b8200a"));
    warehouse.execute(
        "SET skep.input.check=false; CREATE TABLE t (s STRING); LOAD DATA LOCAL INPATH 'bad.txt' INTO TABLE t");

    assertThat(
            warehouse.query(
                "SELECT length(s), hex(concat(s, 'x')), hex(substr(s, 2)), hex(trim(s)), hex(reverse(s)) FROM t"))
        .containsExactly("5\t61FF8062E4B82078\tFF8062E4B820\t61FF8062E4B8\t20E4B862FF8061");
    assertThat(
            warehouse.query(
                "SELECT hex(upper(s)), hex(concat_ws(',', s, 'x')), hex(split(s, 'b')[0]), instr(s, 'b'), s LIKE 'a__b%' FROM t"))
        .containsExactly(
            "41EFBFBDEFBFBD42EFBFBD20\t61EFBFBDEFBFBD62EFBFBD202C78\t61EFBFBDEFBFBD\t4\ttrue");
  }
}
