package dev.skep.integration.browser;

import static dev.skep.integration.browser.Browser.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Uses the page of {@code skep serve} as a person would. */
class PageTest {
  private static final String OWNER = "maria";
  private static final String REVENUE =
      """
      -- Revenue for each day and category
      SELECT dt, category, count(DISTINCT customer) AS buyers, sum(amount) AS revenue
      FROM shop.sales
      WHERE dt >= '2024-05-01' AND channel <> 'store'
      GROUP BY dt, category
      ORDER BY dt, revenue DESC;""";

  @TempDir static Path home;
  @TempDir static Path downloads;
  private static Child server;
  private static Browser browser;
  private static String address;

  @BeforeAll
  static void start() throws IOException {
    Skep skep = new Skep(home);
    String partitions =
        IntStream.range(0, 250).mapToObj(" PARTITION (n=%d)"::formatted).collect(joining());
    String script =
        Resources.toString(Resources.getResource("shop.hql"), UTF_8)
            + "CREATE TABLE staging.events (line STRING) PARTITIONED BY (n INT);"
            + ("ALTER TABLE staging.events ADD" + partitions);
    Child.run(asOwner(skep.command("-S", "-e", script))).lines();

    String port = String.valueOf(Loopback.freePort());
    server = Child.start(asOwner(skep.command("serve", "--port", "0", "--web-port", port)));
    browser = new Browser(downloads);
    address = "http://" + Loopback.HOST + ":" + port + "/";
    server.awaitText(address);
    browser.driver().get(address);
    signIn(password());
    browser.expect("#user", OWNER);
  }

  private static ProcessBuilder asOwner(ProcessBuilder command) {
    command.environment().put("HADOOP_USER_NAME", OWNER);
    return command;
  }

  @AfterAll
  static void stop() {
    try (Child _ = server;
        Browser _ = browser) {
      assertThat(server.process().isAlive()).isTrue();
    }
  }

  @BeforeEach
  void openAnew() {
    browser.driver().executeScript("sessionStorage.clear()");
    reload();
  }

  @AfterEach
  void nothingWasThrownOrBlocked() {
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void signsOutAndIn() throws IOException {
    write("SELECT 'private'");
    browser.click("#sign-out");
    signIn("guess");
    browser.expect("#sign-in .problem", "Wrong user name or password");
    browser.inspect("sign-in");
    browser.type(password(), Keys.ENTER);
    browser.expectPart("#tree", "shop");
    assertThat(script()).isEmpty();
    assertThat(browser.driver().executeScript("return document.cookie")).isEqualTo("");
    browser.inspect("empty");
  }

  @Test
  void browsesTablesColumnsAndPartitions() throws IOException {
    browser.click("#tree [title=shop]");
    browser.click("#tree [aria-label='Columns of sales']");
    browser.expect(".column .grow", "order_id", "customer", "channel", "category", "amount", "dt");
    browser.click("#tree [title=sales]");
    browser.click("#table summary");
    browser.expectPart("#table pre", "PARTITIONED BY");
    browser.inspect("table");

    browser.find("#find").sendKeys("EVEN");
    browser.click("#tree [title='staging.events']");
    browser.expectPart("#table .pager", "1–100 of 250");
    browser.click("#table [aria-label='Next page']");
    browser.expectPart("#table .pager", "101–200 of 250");
    browser.find("#table [type=search]").sendKeys("=24");
    browser.expectPart("#table .pager", "1–11 of 11");
    browser.expectPart("#table .partitions ul", "n=249");
    browser.click("#table > .bar button");
    browser.expectPart("#result", "No rows");
    assertThat(script()).isEqualTo("SELECT * FROM staging.events LIMIT 100;");
  }

  @Test
  void highlightsAndCompletes() throws IOException {
    browser.type("select  from shop.sal");
    browser.expect(".CodeMirror-hint .grow", "sales");
    browser.type(Keys.TAB, " s where s.c");
    browser.expect(".CodeMirror-hint .grow", "customer", "channel", "category");
    browser.inspect("completion");
    browser.type(Keys.DOWN, Keys.ENTER, " = 'web' and regexp_ext");
    browser.expectPart("#function-help", "regexp_extract - ");
    browser.type(Keys.ENTER);
    assertThat(script())
        .isEqualTo("select  from shop.sales s where s.channel = 'web' and regexp_ext\n");
    browser.expect(".cm-keyword", "select", "from", "where", "and");
    browser.expect(".cm-string", "'web'");
  }

  @Test
  void pagesAndDownloadsAResult() {
    run("SELECT order_id + 9007199254740993 AS id, '=1+1' AS f FROM shop.sales ORDER BY id");
    browser.expect("#status", "1,500 rows");
    browser.expect(".grid tbody tr:first-child > *", "1", "9007199254740993", "=1+1");
    browser.click("#result [aria-label='Next page']");
    browser.expect(".grid tbody tr:first-child > *", "101", "9007199254741093", "=1+1");
    browser.click("#result a[href$=csv]");
    Path file = downloads.resolve("result.csv");
    eventually(
        () ->
            assertThat(file)
                .content(UTF_8)
                .hasLineCount(1501)
                .contains("9007199254740993,\"'=1+1\""));
  }

  @Test
  void chartsAndExplainsInLightAndDark() throws IOException {
    browser.find("#database").sendKeys("shop");
    browser.click("#tree [aria-label='Columns of sales']");
    run(REVENUE);
    browser.expectPart(".grid", "2024-05-14");
    browser.inspect("result");
    browser.click("#chart-tab");
    String drawn =
        "return Chart.getChart(document.querySelector('canvas')).data.datasets.map((s) => s.label + s.data.length).sort().join()";
    eventually(
        () -> assertThat(browser.driver().executeScript(drawn)).isEqualTo("books14,honey14,tea14"));
    browser.find("#chart [name=kind]").sendKeys("Stacked");
    browser.inspect("chart");
    browser.find("#chart [name=kind]").sendKeys(Keys.DOWN);
    browser.click("#theme");
    browser.inspect("chart-dark");
    browser.find("#chart [name=kind]").sendKeys(Keys.DOWN);
    browser.find("#chart [name=x]").sendKeys("buyers");
    assertThat(browser.driver().executeScript(drawn)).isEqualTo("books14,honey14,tea14");
    browser.inspect("points-dark");
    browser.click("#explain");
    browser.expectPart(".step.scan", "shop.sales");
    browser.inspect("plan-dark");
    browser.click("#theme");
  }

  @Test
  void runsTheStatementAtTheCursorAndPointsAtItsError() throws IOException {
    write("SET quote=it's; SELECT ';';\nSELECT 1; SELECT amuont\nFROM shop.sales");
    browser.press(Keys.CONTROL, Keys.SHIFT, Keys.ENTER);
    browser.expect(".failed-text", "amuont");
    browser.expectPart(".failure", "Did you mean amount?");
    browser.expect(".failure button", "Line 2, column 18");
    browser.inspect("failure");
    browser.click(".failure button");
    browser.type("amount + 1 ");
    browser.expect(".failed-text");
    browser.press(Keys.CONTROL, Keys.HOME);
    browser.type(Keys.END);
    browser.press(Keys.CONTROL, Keys.SHIFT, Keys.ENTER);
    browser.expect(".grid td", ";");
  }

  @Test
  void followsARunAcrossAReloadAndCancelsIt() throws IOException {
    run("SELECT '${unset}'; !sleep 600");
    browser.click("#log-tab");
    browser.expectPart("#log", "${unset} is not set");
    reload();
    browser.expect("#status", "Running");
    browser.expect("#progress", "");
    assertThat(script()).endsWith("!sleep 600");
    browser.click("#cancel");
    browser.expect("#status", "Cancelled");
    eventually(
        () -> {
          browser.click("#history-tab");
          assertThat(browser.texts("#history tbody tr"))
              .anyMatch(row -> row.contains("CancelledSELECT"));
        });
    browser.inspect("history");
  }

  @Test
  void textStaysText() throws IOException {
    String markup = "<img src=x onerror=alert(1)>";
    run("SELECT '%1$s' AS `%1$s`, NULL, 'NULL'".formatted(markup));
    browser.expect(".grid td", markup, "NULL", "NULL");
    browser.expect(".grid .null", "NULL");
    browser.click(".grid tbody button");
    browser.expect("dialog dt:first-child, dialog dd:nth-child(2)", markup, markup);
    browser.inspect("row");
    browser.type(Keys.ESCAPE);
    browser.click("#tree [title=shop]");
    browser.click("#tree [title=customers]");
    browser.expectPart("#table", markup);
    assertThat(browser.driver().executeScript("return document.querySelector('img[src=x]')"))
        .isNull();
  }

  @Test
  void theKeyboardLeavesTheEditorAndMovesAmongTheTabs() {
    browser.type("SELECT 42", Keys.ESCAPE, Keys.ENTER);
    browser.expect(".grid td", "42");
    browser.find("#result-tab").sendKeys(Keys.RIGHT, Keys.RIGHT);
    browser.expect("[role=tab][aria-selected=true]", "Plan");
  }

  private static void signIn(String password) {
    browser.click("#sign-in [name=user]");
    browser.type(OWNER, Keys.TAB, password, Keys.ENTER);
  }

  private static String password() throws IOException {
    return Files.readString(home.resolve("password")).strip();
  }

  private static void reload() {
    browser.driver().navigate().refresh();
    browser.expectPart("#database", "shop");
  }

  /** Pastes a script over the one that is there. */
  private static void write(String script) {
    String paste =
        "const editor = document.querySelector('.CodeMirror').CodeMirror;"
            + "editor.execCommand('selectAll'); editor.replaceSelection(arguments[0]); editor.focus()";
    browser.driver().executeScript(paste, script);
  }

  private static void run(String script) {
    write(script);
    browser.press(Keys.CONTROL, Keys.ENTER);
  }

  private static String script() {
    return (String)
        browser
            .driver()
            .executeScript("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
  }
}
