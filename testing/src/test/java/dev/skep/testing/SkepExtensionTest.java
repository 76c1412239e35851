package dev.skep.testing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SkepExtension.class)
class SkepExtensionTest {
  @BeforeEach
  void createTable(TestWarehouse warehouse) {
    warehouse.execute("CREATE TABLE visits (page STRING)");
  }

  @RepeatedTest(2)
  void eachTestHasAWarehouseOfItsOwn(TestWarehouse warehouse) {
    warehouse.execute("INSERT INTO visits VALUES ('home')");
    assertThat(warehouse.query("SELECT page, count(*) FROM visits GROUP BY page"))
        .containsExactly("home\t1");
  }
}
