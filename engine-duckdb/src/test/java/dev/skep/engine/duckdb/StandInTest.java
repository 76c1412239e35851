package dev.skep.engine.duckdb;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.INT;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.Declaration;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.testsupport.RandomValues;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the engine puts in a function's place must give what the Java definition gives. */
class StandInTest {
  private static final int ROWS = 200;
  private static final int GROUP_ROWS = 4;

  /** The decimals lie on both sides of each width at which DuckDB or a stand-in changes course. */
  private static final List<Type> NUMBERS =
      types(
          "tinyint",
          "smallint",
          "int",
          "bigint",
          "float",
          "double",
          "decimal(1,0)",
          "decimal(4,4)",
          "decimal(9,2)",
          "decimal(15,2)",
          "decimal(17,0)",
          "decimal(18,6)",
          "decimal(19,1)",
          "decimal(28,4)",
          "decimal(32,4)",
          "decimal(38,0)",
          "decimal(38,18)");

  private static final List<Type> ALL =
      Stream.concat(
              NUMBERS.stream(),
              types(
                  "boolean",
                  "string",
                  "binary",
                  "varchar(3)",
                  "varchar(9)",
                  "char(3)",
                  "char(9)",
                  "date",
                  "timestamp")
                  .stream())
          .toList();

  private static EngineFixture fixture;
  private final RandomValues random = new RandomValues(20_240_501);

  @BeforeAll
  static void open(@TempDir Path folder) {
    fixture = new EngineFixture(folder, Settings.DEFAULTS);
  }

  @AfterAll
  static void close() {
    fixture.close();
  }

  @Test
  void casts() {
    for (Type from : ALL) {
      check(
          ALL.stream()
              .filter(to -> Casts.exists(from, to))
              .map(to -> Casts.bind(from, to, fixture.functions))
              .toList());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"+", "-", "*", "/", "%"})
  void operators(String name) {
    NUMBERS.stream()
        .flatMap(
            left ->
                NUMBERS.stream().map(right -> scalar(name, Argument.of(left), Argument.of(right))))
        .distinct()
        .forEach(function -> check(List.of(function)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"+", "-", "*", "/", "%"})
  void operatorsWithAConstant(String name) {
    for (Type type : NUMBERS) {
      BoundScalar function = scalar(name, Argument.of(type), Argument.of(type));
      List<Type> types = function.parameterTypes();
      List<List<Object>> rows = random.rows(types.subList(0, 1), ROWS / 4);
      InlineRows table = fixture.table(types.subList(0, 1), rows);
      List<Object> constants =
          Stream.generate(() -> random.next(types.getLast())).limit(16).toList();
      List<Term.Call> calls =
          constants.stream()
              .map(
                  constant ->
                      new Term.Call(
                          function,
                          List.of(
                              table.output().getFirst(),
                              new Term.Literal(types.getLast(), constant))))
              .toList();

      assertThat(fixture.rows(fixture.project(table, calls)))
          .as("%s with %s", function, constants)
          .isEqualTo(
              rows.stream()
                  .map(
                      row ->
                          constants.stream()
                              .map(
                                  constant ->
                                      function.evaluate(Arrays.asList(row.getFirst(), constant)))
                              .toList())
                  .toList());
    }
  }

  /** A batch takes the quick way only if all its values fit a long, which random ones seldom do. */
  @Test
  void wideProductsOfSmallValues() {
    BoundScalar function =
        scalar(
            "*",
            Argument.of(Types.parse("decimal(32,4)")),
            Argument.of(Types.parse("decimal(19,2)")));
    List<List<Object>> rows =
        random.rows(List.of(BIGINT, BIGINT), ROWS).stream()
            .filter(row -> !row.contains(null))
            .map(
                row ->
                    List.<Object>of(
                        BigDecimal.valueOf((Long) row.getFirst(), 4),
                        BigDecimal.valueOf((Long) row.getLast(), 2)))
            .toList();

    check(List.of(function), rows);
  }

  @Test
  void callsThatAreNestedTooDeeplyForSql() {
    BoundScalar minus = scalar("-", Argument.of(INT), Argument.of(INT));
    List<List<Object>> rows = random.rows(List.of(INT, INT), ROWS);
    InlineRows table = fixture.table(List.of(INT, INT), rows);
    Term term = table.output().getFirst();
    for (int depth = 0; depth < 100; depth++) {
      term = new Term.Call(minus, List.of(term, table.output().getLast()));
    }

    assertThat(fixture.rows(fixture.project(table, List.of(term))))
        .isEqualTo(
            rows.stream()
                .map(
                    row ->
                        Arrays.asList(
                            row.contains(null)
                                ? null
                                : (Integer) row.getFirst() - 100 * (Integer) row.getLast()))
                .toList());
  }

  @Test
  void negation() {
    NUMBERS.forEach(type -> check(List.of(scalar("negative", Argument.of(type)))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"year", "month", "day"})
  void partsOfDates(String name) {
    check(List.of(scalar(name, Argument.of(Types.parse("date")))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sum", "avg"})
  void totals(String name) {
    NUMBERS.forEach(type -> checkAggregate(name, type));
  }

  /** One overflow sends a whole query the exact way, so each query has few rows. */
  @ParameterizedTest
  @ValueSource(strings = {"+", "-", "*"})
  void sumsOfArithmeticOnShortDecimals(String name) {
    List<Type> decimals = types("decimal(4,4)", "decimal(9,2)", "decimal(15,2)", "decimal(18,0)");
    for (List<Type> pair : Lists.cartesianProduct(decimals, decimals)) {
      BoundScalar operator =
          scalar(name, Argument.of(pair.getFirst()), Argument.of(pair.getLast()));
      for (int sample = 0; sample < 8; sample++) {
        checkSum(operator, random.rows(operator.parameterTypes(), 2));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "min", "max", "collect_list"})
  void aggregatesOfAnyType(String name) {
    Stream.concat(ALL.stream(), types("array<int>", "struct<a:int,b:string>").stream())
        .forEach(type -> checkAggregate(name, type));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "array<string>",
        "array<array<int>>",
        "array<struct<a:int,b:string>>",
        "map<string,array<int>>"
      })
  void explode(String name) {
    List<Type> types = types(name);
    BoundTableFunction function =
        ((Declaration.Table) declaration("explode"))
            .bind(List.of(Argument.of(types.getFirst())), fixture.functions);
    List<List<Object>> rows = random.rows(types, ROWS);
    InlineRows table = fixture.table(types, rows);
    List<Column> generated =
        function.output().stream().map(field -> fixture.column(field.type())).toList();
    Generate plan =
        new Generate(
            table, function, List.copyOf(table.output()), generated, false, Optional.empty());

    assertThat(fixture.rows(fixture.project(plan, generated)))
        .isEqualTo(
            rows.stream()
                .flatMap(row -> function.newGenerator().rows(row).stream())
                .map(StructValue::fields)
                .toList());
  }

  /** The functions all have the same parameters. */
  private void check(List<BoundScalar> functions) {
    check(functions, random.rows(functions.getFirst().parameterTypes(), ROWS));
  }

  private void check(List<BoundScalar> functions, List<List<Object>> rows) {
    InlineRows table = fixture.table(functions.getFirst().parameterTypes(), rows);
    List<List<Object>> actual =
        fixture.rows(
            fixture.project(
                table,
                functions.stream()
                    .map(function -> new Term.Call(function, List.copyOf(table.output())))
                    .toList()));

    for (int row = 0; row < rows.size(); row++) {
      for (int index = 0; index < functions.size(); index++) {
        BoundScalar function = functions.get(index);
        assertThat(actual.get(row).get(index))
            .as("%s of %s", function, rows.get(row))
            .isEqualTo(function.evaluate(rows.get(row)));
      }
    }
  }

  private void checkAggregate(String name, Type given) {
    BoundAggregate function =
        ((Declaration.Aggregate) declaration(name))
            .bind(List.of(Argument.of(given)), fixture.functions);
    Type type = function.parameterTypes().getFirst();
    List<List<Object>> rows = new ArrayList<>();
    List<Accumulator> groups = Stream.generate(function::newAccumulator).limit(ROWS).toList();
    for (int row = 0; row < ROWS * GROUP_ROWS; row++) {
      Object value = random.next(type);
      rows.add(Arrays.asList(row / GROUP_ROWS, value));
      groups.get(row / GROUP_ROWS).add(new Batch(List.of(HeapVector.of(type, value)), 1), 0);
    }
    InlineRows table = fixture.table(List.of(INT, type), rows);
    Column key = table.output().getFirst();
    Aggregate.Measure measure =
        new Aggregate.Measure(
            fixture.column(function.returnType()),
            function,
            List.of(table.output().getLast()),
            false,
            List.of());
    List<List<Object>> actual =
        fixture.rows(
            new Aggregate(table, List.of(key), Optional.empty(), List.of(measure)),
            SortKey.ascending(key));

    for (int group = 0; group < ROWS; group++) {
      Object expected = groups.get(group).result();
      // Which of 0.0 and -0.0 is the least or greatest depends on the order of the rows.
      assertThat(Values.compare(actual.get(group).getLast(), expected))
          .as(
              "%s of %s gave %s, not %s",
              function,
              rows.subList(group * GROUP_ROWS, (group + 1) * GROUP_ROWS),
              actual.get(group).getLast(),
              expected)
          .isZero();
    }
  }

  private void checkSum(BoundScalar operator, List<List<Object>> rows) {
    Type type = operator.returnType();
    BoundAggregate sum =
        ((Declaration.Aggregate) declaration("sum"))
            .bind(List.of(Argument.of(type)), fixture.functions);
    Accumulator expected = sum.newAccumulator();
    rows.forEach(
        row -> expected.add(new Batch(List.of(HeapVector.of(type, operator.evaluate(row))), 1), 0));
    InlineRows table = fixture.table(operator.parameterTypes(), rows);
    Aggregate.Measure measure =
        new Aggregate.Measure(
            fixture.column(sum.returnType()),
            sum,
            List.of(new Term.Call(operator, List.copyOf(table.output()))),
            false,
            List.of());

    assertThat(fixture.rows(new Aggregate(table, List.of(), Optional.empty(), List.of(measure))))
        .as("sum of %s over %s", operator, rows)
        .containsExactly(Arrays.asList(expected.result()));
  }

  private static BoundScalar scalar(String name, Argument... arguments) {
    return ((Declaration.Scalar) declaration(name)).bind(List.of(arguments), fixture.functions);
  }

  private static Declaration declaration(String name) {
    return FunctionRegistry.builtIns().find(name).orElseThrow();
  }

  private static List<Type> types(String... names) {
    return Stream.of(names).map(Types::parse).toList();
  }
}
