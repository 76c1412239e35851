package dev.skep.integration.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.thrift.TException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class Hive4MetastoreTest extends ExistingMetastore {
  /** Kills each statement after each of its calls, which takes minutes, in place of two chosen. */
  private static final boolean EVERY_CRASH = Boolean.getBoolean("skep.metastore.everyCrash");

  private static final String[] SHORT_LEASE = {"--hiveconf", "skep.metastore.lease=4"};

  @Override
  Child start(Path folder) {
    return HiveServers.hive4(folder, port);
  }

  /** Otherwise the first write would make one change more than the others. */
  @BeforeAll
  void createSkepsDatabase() throws TException {
    hive.createDatabase(new Database("skep_commits", null, null, Map.of()));
  }

  @Test
  void treatsATranslatedTableAsManaged() throws Exception {
    assertThat(
            sql(
                """
                CREATE TABLE t (n INT NOT NULL, s STRING DEFAULT 'x');
                INSERT INTO t (n) VALUES (1);
                ALTER TABLE t RENAME TO u;
                SELECT * FROM u;
                TRUNCATE TABLE u
                """))
        .containsExactly("1\tx");
    assertThat(table("u").getParameters()).containsEntry("TRANSLATED_TO_EXTERNAL", "TRUE");
    Path files = pathOf(table("u").getSd());
    assertThat(files).hasFileName("u").isEmptyDirectory();

    sql("ALTER TABLE u SET TBLPROPERTIES ('EXTERNAL' = 'TRUE'); DROP TABLE u");

    assertThat(files).exists();
  }

  @Test
  void locksHoldBetweenHomesUntilTheirHolderDies() throws Exception {
    createVisits();
    String hold = "LOCK TABLE visits EXCLUSIVE; SELECT 'locked'; !sleep 600";
    String count = "SELECT count(*) FROM visits";
    try (Child holder = Child.start(command("other", port, hold, SHORT_LEASE))) {
      holder.awaitText("locked");
      assertThat(run(port, "SET skep.lock.timeout=5; " + count).errors())
          .contains(database + ".visits is held by process");
    }
    assertThat(sql(count)).containsExactly("2");
  }

  @Test
  void aKilledOverwriteIsWholeOrUndone() throws Exception {
    String before = "ann\t2024-01-01,bo\t2024-01-02";
    String after = "x\t2024-01-01,bo\t2024-01-02,y\tnew";
    Set<String> outcomes =
        outcomesOfCrashes(
            "INSERT OVERWRITE TABLE visits PARTITION (dt) VALUES ('x', 1, '2024-01-01'), ('y', 1, 'new')",
            "SELECT name, dt FROM visits ORDER BY dt",
            List.of(4, 5));
    assertThat(outcomes).containsExactly(before, after);
  }

  @Test
  void aKilledRenameIsWholeOrUndone() throws Exception {
    Set<String> outcomes =
        outcomesOfCrashes(
            "ALTER TABLE visits RENAME TO stays",
            """
            SET hive.cli.errors.ignore=true;
            !sleep 5;
            SELECT 'old', count(*) FROM visits;
            SELECT 'new', count(*) FROM stays
            """,
            List.of(5));
    assertThat(outcomes).contains("old\t2").isSubsetOf("old\t2", "new\t2");
  }

  /** What another machine sees after the statement was killed behind one of its changes. */
  private Set<String> outcomesOfCrashes(String statement, String look, List<Integer> chosen)
      throws Exception {
    Set<String> outcomes = new LinkedHashSet<>();
    for (int changes : EVERY_CRASH ? IntStream.rangeClosed(1, 10).boxed().toList() : chosen) {
      createVisits();
      try (Relay relay = new Relay(port, changes);
          Child writer = Child.start(command("other", relay.port(), statement, SHORT_LEASE))) {
        writer.awaitThat(() -> relay.isSilent() || !writer.process().isAlive());
      }
      outcomes.add(String.join(",", run(port, look).output().lines().toList()));
      for (String name : hive.getTables(database, "*s")) {
        assertThat(hive.listPartitions(database, name, (short) -1))
            .allSatisfy(partition -> assertThat(pathOf(partition.getSd())).isNotEmptyDirectory());
        thrift.drop_table(database, name, true);
      }
    }
    return outcomes;
  }
}
