package dev.skep.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What each user sees of the warehouse, and of other users. */
class UsersTest {
  @RegisterExtension static final Site SITE = new Site();

  private static final String PARTITIONS = "api/partitions?database=shop&name=orders";

  private static Page owner;
  private static Page ann;

  @BeforeAll
  static void grant() {
    owner = SITE.owner();
    ann = SITE.newUser("ann");
    owner.run(
        """
        CREATE DATABASE shop; CREATE DATABASE payroll;
        CREATE TABLE shop.orders (id INT COMMENT 'number', card STRING) PARTITIONED BY (t STRING);
        ALTER TABLE shop.orders ADD PARTITION (t='09:00') PARTITION (t='10:00') PARTITION (t='10:30');
        CREATE TABLE shop.hidden (a INT); CREATE TABLE payroll.orders (a INT);
        GRANT SELECT (id) ON TABLE shop.orders TO USER ann""");
  }

  @Test
  void browsingShowsOnlyWhatIsGranted() {
    assertThat(owner.get("api/search?text=ORDERS").json().get("total").asInt()).isEqualTo(2);
    assertThat(ann.get("api/databases").body()).contains("shop").doesNotContain("payroll");
    assertThat(ann.get("api/tables?database=shop").json().findValuesAsText("name"))
        .containsExactly("orders");
    assertThat(ann.get("api/search?text=").json().findValuesAsText("database"))
        .containsExactly("shop");
    assertThat(ann.get("api/table?database=shop&name=orders").json().findValuesAsText("name"))
        .containsExactly("id", "t");
    assertThat(ann.get("api/definition?database=shop&name=orders").body()).doesNotContain("card");
    assertThat(ann.get("api/table?database=shop&name=hidden").status()).isEqualTo(404);
    assertThat(ann.get("api/definition?database=payroll&name=orders").status()).isEqualTo(404);
  }

  @Test
  void partitionsAreFilteredAndPagedByTheirPlainNames() {
    assertThat(owner.get(PARTITIONS + "&text=10%3A&from=1&count=5").body())
        .isEqualTo("{\"items\":[\"t=10:30\"],\"total\":2}");
  }

  @Test
  void scriptsRunWithTheUsersGrants() {
    assertThat(ann.rows("SELECT current_user(), count(id) FROM shop.orders"))
        .isEqualTo("[[\"ann\",\"0\"]]");
    for (String script : List.of("SELECT card FROM shop.orders", "!true")) {
      assertThat(ann.await(ann.start(script)).at("/failure/message").asText())
          .contains("Permission denied");
    }
  }

  @Test
  void sessionsAndResultsAreTheirOwnUsers() {
    String run = owner.run("SELECT 'private'");
    for (String call :
        List.of("api/run?logged=0", "api/rows?from=0&count=1", "download?format=csv")) {
      assertThat(ann.get(call + "&run=" + run).status()).as(call).isEqualTo(410);
    }
    assertThat(ann.post("api/cancel?run=" + run, "").status()).isEqualTo(410);
    Page borrowed = new Page(ann.address(), ann.headers(), owner.session());
    assertThat(borrowed.submit("SELECT 1", false).status()).isEqualTo(410);
  }

  @Test
  void aNewPasswordEndsASignIn() {
    Page bob = SITE.newUser("bob");
    SITE.manage(accounts -> accounts.setPassword("bob", "another password"));
    assertThat(bob.get("api/user").status()).isEqualTo(401);
  }

  @Test
  @Timeout(120)
  void historyIsTheUsersOwnHasNoSecretsAndOutlivesTheSignIn() {
    owner.run("SET my.password=hunter2; SELECT 'mine'");
    owner.post("api/sign-out", "");
    owner = SITE.owner();
    String history;
    do {
      history = owner.get("api/history").body();
    } while (!history.contains("mine"));
    assertThat(history).contains("my.password").doesNotContain("hunter2");
    assertThat(ann.get("api/history").body()).doesNotContain("mine");
    ann.post("api/forget", "");
    assertThat(owner.get("api/history").body()).contains("mine");
    owner.post("api/forget", "");
    assertThat(owner.get("api/history").body()).doesNotContain("mine");
  }
}
