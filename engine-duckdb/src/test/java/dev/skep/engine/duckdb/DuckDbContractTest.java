package dev.skep.engine.duckdb;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.engine.contract.EngineFixture.types;

import com.google.common.collect.Lists;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.engine.contract.EngineContract;
import dev.skep.engine.contract.EngineFixture;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Term;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract, and the stand-ins that DuckDB takes only for some values. */
class DuckDbContractTest extends EngineContract {
  private static EngineFixture engine;

  DuckDbContractTest() {
    super(
        engine,
        types(
            "decimal(1,0)",
            "decimal(4,4)",
            "decimal(9,2)",
            "decimal(10,0)",
            "decimal(15,2)",
            "decimal(17,0)",
            "decimal(18,6)",
            "decimal(19,1)",
            "decimal(28,4)",
            "decimal(32,4)",
            "decimal(38,0)",
            "decimal(38,18)"));
  }

  @BeforeAll
  static void open(@TempDir Path folder) {
    engine = new EngineFixture(new DuckDbProvider(), Settings.DEFAULTS, folder);
  }

  @AfterAll
  static void close() {
    engine.close();
  }

  /** A batch takes the quick way only if all its values fit a long, which random ones seldom do. */
  @Test
  void wideProductsOfSmallValues() {
    InlineRows table =
        engine.table(
            types("decimal(32,4)", "decimal(19,2)"),
            random.rows(List.of(BIGINT, BIGINT), 200).stream()
                .filter(row -> !row.contains(null))
                .map(
                    row ->
                        List.of(
                            BigDecimal.valueOf((Long) row.getFirst(), 4),
                            BigDecimal.valueOf((Long) row.getLast(), 2)))
                .toList());
    check(table, List.of(engine.call("*", table.output().getFirst(), table.output().getLast())));
  }

  /** One overflow sends a whole query the exact way, so each query has few rows. */
  @Test
  void sumsOfWideDecimals() {
    for (Type type : types("decimal(32,4)", "decimal(38,0)")) {
      for (int sample = 0; sample < 40; sample++) {
        InlineRows table = fewRows(List.of(type));
        checkMeasures(table, List.of(engine.measure("sum", table.output().getFirst())));
      }
    }
  }

  @Test
  void sumsOfArithmeticOnShortDecimals() {
    List<Type> decimals = types("decimal(4,4)", "decimal(9,2)", "decimal(15,2)", "decimal(18,0)");
    for (String operator : List.of("+", "-", "*")) {
      for (List<Type> pair : Lists.cartesianProduct(decimals, decimals)) {
        for (int sample = 0; sample < 5; sample++) {
          InlineRows table = fewRows(pair);
          Term value = engine.call(operator, table.output().getFirst(), table.output().getLast());
          checkMeasures(table, List.of(engine.measure("sum", value)));
        }
      }
    }
  }

  private InlineRows fewRows(List<Type> types) {
    return engine.table(types, random.rows(types, 2));
  }
}
