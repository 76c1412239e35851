package dev.skep.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RunsTest {
  @RegisterExtension static final Site SITE = new Site();

  private static final String VALUES =
      """
      SELECT 9007199254740993 AS big, -0.12345678901234567890123456789BD AS exact, NULL AS none,
        'NULL' AS word, '' AS blank, '=1+1' AS `@sum`, CAST('NaN' AS DOUBLE) AS nan,
        unhex('00FF') AS bytes, array(1, 2) AS list, true AS truth""";

  private final Page page = SITE.owner();

  @Test
  void aPageKeepsEveryDigitAndTellsNullApart() {
    assertThat(page.rows(VALUES))
        .isEqualTo(
            """
            [["9007199254740993","-0.12345678901234567890123456789",null,"NULL","","=1+1","NaN",\
            "0x00ff","[1,2]","true"]]""");
  }

  @Test
  void aPageHasTheStartOfALongValueAndADownloadAllOfIt() {
    String run = page.run("SELECT repeat('x', 100001) AS long");
    JsonNode cell = page.get("api/rows?from=0&count=1&run=" + run).json().at("/0/0");
    assertThat(cell.get("start").asText()).hasSize(100_000);
    assertThat(cell.get("length").asInt()).isEqualTo(100_001);
    assertThat(page.get("download?format=csv&run=" + run).body()).contains("x".repeat(100_001));
  }

  @Test
  void downloads() {
    String link = "download?run=" + page.run(VALUES) + "&format=";
    Page.Answer csv = page.without("X-Skep-Token").get(link + "csv");
    assertThat(csv.header("Content-Disposition")).isEqualTo("attachment; filename=\"result.csv\"");
    assertThat(csv.body())
        .isEqualTo(
            """
            \uFEFF"big","exact","none","word","blank","'@sum","nan","bytes","list","truth"\r
            9007199254740993,-0.12345678901234567890123456789,,"NULL","","'=1+1","NaN","0x00ff","[1,2]","true"\r
            """);
    assertThat(page.get(link + "jsonl").body())
        .isEqualTo(
            """
            {"big":9007199254740993,"exact":-0.12345678901234567890123456789,"none":null,\
            "word":"NULL","blank":"","@sum":"=1+1","nan":"NaN","bytes":"0x00ff","list":"[1,2]",\
            "truth":true}
            """);
    assertThat(page.get(link + "csv%0D%0AX:1").status()).isEqualTo(400);
  }

  @Test
  void pagesAndDownloadsCoverALargeResult() {
    String run =
        page.run(
            "SELECT n FROM (SELECT posexplode(split(space(29999), ' ')) AS (n, s)) t ORDER BY n");
    assertThat(page.get("api/rows?from=29998&count=100&run=" + run).body())
        .isEqualTo("[[\"29998\"],[\"29999\"]]");
    assertThat(page.get("download?format=csv&run=" + run).body().lines())
        .hasSize(30_001)
        .endsWith("29999");
    assertThat(page.get("api/rows?from=-1&count=1&run=" + run).status()).isEqualTo(400);
    assertThat(page.get("api/rows?from=0&count=30000&run=" + run).status()).isEqualTo(400);
  }

  @Test
  void aFailureHasItsPlace() {
    JsonNode status = page.await(page.start("SELECT 1;\n  SELECT amuont FROM (SELECT 1 amount) t"));
    assertThat(status.at("/failure/place"))
        .hasToString("{\"line\":2,\"column\":9,\"text\":\"amuont\"}");
    assertThat(status.at("/failure/suggestion").asText()).isEqualTo("amount");
  }

  @Test
  void aFailureInAPlanHasThePlaceInWhatTheUserWrote() {
    JsonNode status = page.await(page.submit("SELECT nope", true).json().get("id").asText());
    assertThat(status.at("/failure/place"))
        .hasToString("{\"line\":1,\"column\":7,\"text\":\"nope\"}");
  }

  @Test
  void explainingRunsNothing() {
    page.run("CREATE TABLE kept (a INT)");
    assertThat(page.submit("SELECT 1; DROP TABLE kept", true).status()).isEqualTo(400);
    assertThat(page.submit("!true\\; DROP TABLE kept", true).status()).isEqualTo(400);
    String run = page.submit("INSERT INTO kept SELECT 1", true).json().get("id").asText();
    page.await(run);
    assertThat(page.get("api/plan?run=" + run).json().at("/plan/0/step").asText()).contains("kept");
    assertThat(page.rows("SELECT count(*) FROM kept")).isEqualTo("[[\"0\"]]");
  }

  @Test
  void aRunningScriptLeavesBrowsingFreeAndCanBeCancelled() {
    String run = page.start("!sleep 600; CREATE DATABASE too_late");
    assertThat(page.submit("SELECT 1", false).status()).isEqualTo(409);
    assertThat(page.get("api/rows?from=0&count=1&run=" + run).status()).isEqualTo(409);
    assertThat(page.get("api/databases").body()).contains("default");
    page.post("api/cancel?run=" + run, "");
    assertThat(page.await(run).get("state").asText()).isEqualTo("CANCELLED");
    assertThat(page.get("api/databases").body()).doesNotContain("too_late");
  }

  @Test
  void eachTabHasItsOwnSession() {
    page.run("CREATE DATABASE elsewhere");
    Page other = page.newTab();
    other.post("api/use?database=elsewhere&session=" + other.session(), "");
    assertThat(other.rows("SELECT current_database()")).isEqualTo("[[\"elsewhere\"]]");
    assertThat(page.rows("SELECT current_database()")).isEqualTo("[[\"default\"]]");
  }

  @Test
  void anExpiredSessionRunsNothing() {
    String run = page.run("SELECT 1");
    SITE.server().session(UUID.fromString(page.session())).orElseThrow().close();
    assertThat(page.submit("SELECT 1", false).status()).isEqualTo(410);
    assertThat(page.get("download?format=csv&run=" + run).status()).isEqualTo(410);
  }

  @Test
  void closedTabsMakeRoomButARunningOneStays() {
    String run = page.start("!sleep 600");
    Page closed = page.newTab();
    for (int tab = 0; tab < 15; tab++) {
      page.newTab();
    }
    assertThat(closed.submit("SELECT 1", false).status()).isEqualTo(410);
    assertThat(page.post("api/cancel?run=" + run, "").status()).isEqualTo(200);
  }
}
