package dev.skep.integration.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium. What looks at the page waits until the page is as expected. */
final class Browser implements AutoCloseable {
  private static final String AXE = "META-INF/resources/webjars/axe-core/4.6.3/axe.min.js";

  private final Child chromedriver;
  private final RemoteWebDriver driver;

  Browser(Path downloads) throws IOException {
    int port = Loopback.freePort();
    chromedriver =
        Child.start(new ProcessBuilder("chromedriver", "--port=" + port)).awaitPort(port);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + Loopback.HOST));
    if (System.getProperty("user.name").equals("root")) {
      arguments.add("--no-sandbox");
    }
    Map<String, Object> options =
        Map.of(
            "args", arguments, "prefs", Map.of("download.default_directory", downloads.toString()));
    driver =
        new RemoteWebDriver(
            URI.create("http://" + Loopback.HOST + ":" + port).toURL(),
            new ImmutableCapabilities(
                "goog:chromeOptions", options, "goog:loggingPrefs", Map.of("browser", "SEVERE")),
            false);
  }

  static void eventually(ThrowingRunnable check) {
    Awaitility.await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(Long.getLong("skep.browser.patience", 120)))
        .ignoreExceptionsInstanceOf(WebDriverException.class)
        .untilAsserted(check);
  }

  RemoteWebDriver driver() {
    return driver;
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  /** The text of each element that matches and is on show. */
  List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])]"
            + ".filter((e) => e.checkVisibility()).map((e) => e.textContent)";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  void expect(String selector, String... texts) {
    eventually(() -> assertThat(texts(selector)).as(selector).containsExactly(texts));
  }

  void expectPart(String selector, String part) {
    eventually(() -> assertThat(String.join("\n", texts(selector))).as(selector).contains(part));
  }

  void click(String selector) {
    eventually(
        () -> {
          assertThat(find(selector).isEnabled()).as(selector).isTrue();
          find(selector).click();
        });
  }

  /** Types into whatever has the focus, and gives the editor the frame in which it catches up. */
  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
    eventually(
        () ->
            driver.executeScript(
                "return new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"));
  }

  void press(Keys... chord) {
    driver.switchTo().activeElement().sendKeys(Keys.chord(chord));
  }

  /** What scripts have thrown, and what the content security policy has blocked. */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        // Chromium also logs each call that the server refuses.
        .filter(message -> !message.matches("\\S+/api/\\S+ - Failed to load resource.* 4\\d\\d .*"))
        .toList();
  }

  /** Checks labels, roles and contrast with axe, and saves a picture if one is asked for. */
  void inspect(String name) throws IOException {
    String folder = System.getProperty("skep.browser.screenshots");
    if (folder != null) {
      Files.write(Path.of(folder, name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }
    if (Boolean.FALSE.equals(driver.executeScript("return 'axe' in window"))) {
      driver.executeScript(Resources.toString(Resources.getResource(AXE), UTF_8));
    }
    Object violations =
        driver.executeScript(
            """
            const rules = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'];
            return axe.run({ runOnly: rules, preload: false, resultTypes: ['violations'] }).then((report) =>
              report.violations.flatMap(({ nodes }) => nodes.map((n) => n.html + n.failureSummary)));
            """);
    assertThat((List<?>) violations).as(name).isEmpty();
  }

  @Override
  public void close() {
    try (chromedriver) {
      driver.quit();
    }
  }
}
