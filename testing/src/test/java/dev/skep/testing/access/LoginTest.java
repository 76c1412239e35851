package dev.skep.testing.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Iterables;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.session.Client;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.session.access.AccessErrors;
import dev.skep.session.access.Accounts;
import dev.skep.session.access.Login;
import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What SQL files cannot show of users and grants: logins, the Java API and timing. */
@ExtendWith(SkepExtension.class)
class LoginTest {
  @Test
  void loginLastsAsLongAsItsPassword(TestWarehouse warehouse) {
    Accounts accounts = warehouse.session().accounts();
    accounts.add("ann");
    assertThat(accounts.logIn("ann", "")).isEmpty();
    accounts.setPassword("ann", "tea for two");
    String hash = accounts.account("ann").passwordHash();
    assertThat(hash).startsWith("pbkdf2-sha512$210000$");

    Login login = accounts.logIn("ann", "tea for two").orElseThrow();
    assertThat(accounts.logIn("ann", "tea for two")).isPresent();
    assertThat(accounts.logIn("ann", "tea for one")).isEmpty();
    assertThat(accounts.logIn("bob", "tea for two")).isEmpty();

    try (Session session = new Session(warehouse.session().environment(), login)) {
      assertThat(session.execute("SHOW CURRENT ROLES").lines()).containsExactly("public");
      accounts.setPassword("ann", "tea for two");
      assertThat(accounts.account("ann").passwordHash()).as("a new salt").isNotEqualTo(hash);
      assertThat(accounts.isCurrent(login)).isFalse();
      assertFails(() -> session.execute("SHOW CURRENT ROLES"), AccessErrors.LOGIN_ENDED);
    }
  }

  @Test
  void newHomeIsClosedToOtherAccounts(@TempDir Path folder) throws IOException {
    Path home = folder.resolve("above/home");
    Environment environment = new Environment("ann", Map.of(), folder, home, Clock.systemUTC());
    try (Session session = new Session(environment)) {
      session.accounts().add("bob");
    }

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
        .isEqualTo("rwx------");
  }

  @Test
  void newUserOfAnOldNameHasNeitherItsGrantsNorItsLogins(TestWarehouse warehouse) {
    Accounts accounts = warehouse.session().accounts();
    accounts.add("ann");
    accounts.setAdmin("ann", true);
    warehouse.execute("GRANT SELECT TO USER ann");
    Login old = accounts.impersonate("ann");

    accounts.remove("ann");
    accounts.add("ann");

    assertThat(accounts.isCurrent(old)).isFalse();
    assertThat(accounts.rolesOf(accounts.account("ann"))).containsExactly("public");
    assertThat(warehouse.query("SHOW GRANT USER ann")).isEmpty();
  }

  @Test
  void connectionsValuesAreCheckedAsStatementsAre(TestWarehouse warehouse) {
    warehouse.execute("CREATE DATABASE hr");
    warehouse.actAs("ann", Set.of());
    Session session = warehouse.session();
    session.configure("site.token", "t0ken", Notices.IGNORED);

    session.setForNow("site.token", "mine", Notices.IGNORED).run();
    session.set("hivevar:day", "monday", Notices.IGNORED);
    session.set("LD_PRELOAD", "x.so", Notices.IGNORED);
    assertFails(
        () -> session.set("fs.defaultFS", "file:///", Notices.IGNORED), AccessErrors.ADMIN_ONLY);
    assertFails(() -> session.use("hr"), AccessErrors.PERMISSION_DENIED);

    assertThat(session.settings().values()).containsOnlyKeys("site.token");
    assertThat(warehouse.query("SET -v"))
        .contains("hivevar:day=monday", "LD_PRELOAD=x.so", "hive.exec.dynamic.partition=true")
        .noneMatch(line -> line.matches("(site\\.|env:|system:|fs\\.).*"));
  }

  @Test
  void catalogShowsOnlyWhatIsGranted(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE DATABASE hr;
        CREATE TABLE secret (a INT);
        CREATE TABLE staff (name STRING, pay INT) COMMENT 'people' TBLPROPERTIES ('top_pay'='9');
        GRANT SELECT (name) ON staff TO USER ann
        """);
    warehouse.actAs("ann", Set.of());
    Catalog catalog = warehouse.session().catalog();

    assertThat(catalog.databaseNames()).containsExactly("default");
    assertThat(catalog.table(new TableName("default", "secret"))).isEmpty();
    Table staff = Iterables.getOnlyElement(catalog.tables("default"));
    assertThat(staff.columns()).extracting(TableColumn::name).containsExactly("name");
    assertThat(staff.properties()).isEqualTo(Map.of("comment", "people"));
  }

  @Test
  void suggestionsNameNothingHidden(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE DATABASE merger;
        CREATE TABLE layoffs (a INT);
        CREATE TABLE staff (name STRING, salary INT);
        GRANT SELECT (name) ON staff TO USER ann
        """);
    List<String> slips =
        List.of(
            "USE mergr",
            "SELECT * FROM layofs",
            "TRUNCATE layofs",
            "SELECT salry FROM staff",
            "SHOW GRANT ON staff (salry)");
    slips.forEach(
        slip -> assertThat(failureOf(() -> warehouse.execute(slip)).suggestion()).isPresent());
    warehouse.actAs("ann", Set.of());
    slips.forEach(
        slip -> assertThat(failureOf(() -> warehouse.execute(slip)).suggestion()).isEmpty());
  }

  @Test
  void statementThatWaitedForItsLockIsCheckedAgain(TestWarehouse warehouse) throws Exception {
    Session owner = warehouse.session();
    warehouse.actAs("ann", Set.of());
    warehouse.execute("CREATE TABLE t (a INT)");
    owner.execute("LOCK TABLE t EXCLUSIVE");

    CountDownLatch waiting = new CountDownLatch(1);
    CompletableFuture<SkepException> drop =
        CompletableFuture.supplyAsync(
            () ->
                failureOf(
                    () -> warehouse.session().run("", "DROP TABLE t", tellingOfNotices(waiting))));
    waiting.await();
    owner.execute("ALTER TABLE t SET OWNER USER bob; UNLOCK TABLE t");

    assertThat(drop.get().code()).isEqualTo(AccessErrors.PERMISSION_DENIED);
    assertThat(owner.execute("SHOW TABLES").lines()).containsExactly("t");
  }

  /** A statement's first notice here is that it waits for a lock. */
  private static Client tellingOfNotices(CountDownLatch noticed) {
    return new Client() {
      @Override
      public Consumer<Batch> result(List<Field> columns) {
        return _ -> {};
      }

      @Override
      public OutputStream output() {
        return OutputStream.nullOutputStream();
      }

      @Override
      public OutputStream errorOutput() {
        return OutputStream.nullOutputStream();
      }

      @Override
      public void notice(String message) {
        noticed.countDown();
      }

      @Override
      public void failed(SkepException failure) {}
    };
  }

  private static void assertFails(Runnable action, ErrorCode code) {
    assertThat(failureOf(action).code()).isEqualTo(code);
  }

  private static SkepException failureOf(Runnable action) {
    return assertThrows(SkepException.class, action::run);
  }
}
