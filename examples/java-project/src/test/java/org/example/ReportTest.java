package org.example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.skep.session.Environment;
import dev.skep.session.Session;
import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(SkepExtension.class)
class ReportTest {
  @Test
  void countsTheVisitsOfOneDay(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE visits (page STRING) PARTITIONED BY (dt STRING);
        INSERT INTO visits VALUES ('home', '2024-05-01'), ('home', '2024-05-01'), ('cart', '2024-05-02');
        SET hivevar:day=2024-05-01;
        source src/main/hql/report.hql""");

    assertEquals(List.of("home\t2"), warehouse.query("SELECT * FROM report"));
  }

  @Test
  void theJavaApiGivesValues(@TempDir Path home) {
    Environment environment =
        Environment.of(Map.of("SKEP_HOME", home.toString()), Path.of(""), Clock.systemUTC());
    try (Session session = new Session(environment)) {
      session.execute("CREATE TABLE t STORED AS PARQUET AS SELECT 6 AS n");

      assertEquals(List.of(List.of(42L)), session.execute("SELECT sum(n) * 7 FROM t").rows());
    }
  }
}
