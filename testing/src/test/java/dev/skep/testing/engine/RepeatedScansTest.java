package dev.skep.testing.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A text table that is large enough to be read once for all the scans of a query. */
@ExtendWith(SkepExtension.class)
class RepeatedScansTest {
  @Test
  void eachScanSeesItsOwnColumnsAndRows(TestWarehouse warehouse) {
    warehouse.execute(
        """
        CREATE TABLE visits AS
        SELECT pos AS id, pos % 10 AS site, 2 * pos AS cost, space(2000) AS a, '' AS b, '' AS c
        FROM (SELECT posexplode(split(space(9999), ' '))) numbers""");

    assertThat(
            warehouse.query(
                """
                SELECT count(*), sum(dear.cost), min(first.id)
                FROM visits first JOIN visits dear ON dear.id = first.id + 1
                WHERE first.site = 3 AND first.id >= 9000
                  AND dear.cost < (SELECT max(cost) - 20 FROM visits)"""))
        // The ids 9003, 9013, … 9983.
        .containsExactly("99\t" + 99 * (9004 + 9984) + "\t9003");
  }
}
