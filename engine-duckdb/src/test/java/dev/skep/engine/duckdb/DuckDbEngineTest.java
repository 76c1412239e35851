package dev.skep.engine.duckdb;

import static dev.skep.core.type.PrimitiveType.INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.engine.contract.EngineFixture;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.engine.EngineErrors;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Join;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Term;
import dev.skep.testsupport.RandomValues;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuckDbEngineTest {
  private static EngineFixture fixture;
  private final RandomValues random = new RandomValues(7);

  @BeforeAll
  static void open(@TempDir Path folder) {
    fixture = new EngineFixture(new DuckDbProvider(), Settings.DEFAULTS, folder);
  }

  @AfterAll
  static void close() {
    fixture.close();
  }

  static Stream<Type> types() {
    return Stream.of(
            "void",
            "boolean",
            "tinyint",
            "smallint",
            "int",
            "bigint",
            "float",
            "double",
            "decimal(4,4)",
            "decimal(9,2)",
            "decimal(18,0)",
            "decimal(38,10)",
            "string",
            "char(5)",
            "binary",
            "date",
            "timestamp",
            "timestamp with local time zone",
            "interval_year_month",
            "interval_day_time",
            "array<string>",
            "array<array<timestamp>>",
            "map<string,array<struct<a:string,b:map<int,void>>>>",
            "struct<a:struct<b:array<int>>,c:double>",
            "uniontype<int,array<string>>")
        .map(Types::parse);
  }

  @ParameterizedTest
  @MethodSource("types")
  void valuesSurviveAScanAndAJavaFunction(Type type) {
    List<List<Object>> rows = random.rows(List.of(type), 2 * Batch.CAPACITY + 1);
    InlineRows table = fixture.table(List.of(type), rows);
    Term copy =
        call(
            "copy",
            type,
            (arguments, result) ->
                IntStream.range(0, arguments.rows())
                    .forEach(row -> result.set(row, arguments.column(0).get(row))),
            table.output());

    assertThat(fixture.rows(fixture.project(table, List.of(copy)))).isEqualTo(rows);
  }

  @ParameterizedTest
  @MethodSource("types")
  void literalsKeepTheirValues(Type type) {
    List<Object> values = random.row(Collections.nCopies(60, type));
    List<Term.Literal> literals =
        values.stream().map(value -> new Term.Literal(type, value)).toList();

    assertThat(fixture.rows(fixture.project(InlineRows.SINGLE_ROW, literals)))
        .containsExactly(values);
  }

  @ParameterizedTest
  @MethodSource("types")
  void shortAndLongInListsFollowThreeValuedLogic(Type type) {
    List<List<Object>> rows = random.rows(List.of(type), 100);
    InlineRows table = fixture.table(List.of(type), rows);
    for (int length : List.of(3, 40)) {
      List<Object> candidates = rows.subList(0, length).stream().map(List::getFirst).toList();
      Term in =
          new Term.In(
              table.output().getFirst(),
              candidates.stream().<Term>map(value -> new Term.Literal(type, value)).toList());

      assertThat(fixture.rows(fixture.project(table, List.of(in))))
          .isEqualTo(
              rows.stream().map(row -> Arrays.asList(isIn(row.getFirst(), candidates))).toList());
    }
  }

  /** DuckDB is told that the second never fails, and takes a failure of it for a bug of its own. */
  @ParameterizedTest
  @ValueSource(strings = {"assert_true", "like"})
  void aFunctionsOwnFailureReachesTheCaller(String name) {
    SkepException failure = ErrorCode.execution("TEST", "it's; #1").of();
    Plan rows = pairs(100);
    Term failing =
        call(
            name,
            INT,
            (_, _) -> {
              throw failure;
            },
            rows.output());

    assertThatThrownBy(() -> fixture.rows(fixture.project(rows, List.of(failing))))
        .isSameAs(failure);
    assertThat(fixture.rows(pairs(2))).hasSize(4);
  }

  @Test
  void anAggregateThatOutgrowsTheHeapIsNamedWithTheSetting() {
    Plan rows = numbers(3);
    BoundAggregate greedy =
        new BoundAggregate(
            new Signature("greedy", List.of(INT)),
            INT,
            false,
            () -> {
              throw new OutOfMemoryError();
            });
    Aggregate.Measure measure =
        new Aggregate.Measure(
            fixture.column(INT), greedy, List.copyOf(rows.output()), false, List.of());

    assertThatThrownBy(
            () -> fixture.rows(new Aggregate(rows, List.of(), Optional.empty(), List.of(measure))))
        .isInstanceOf(SkepException.class)
        .hasMessageContainingAll("greedy", "heap", "skep.memory");
  }

  @Test
  void aFailureInABranchThatIsNeverTakenIsNone() {
    Plan rows = numbers(3);
    Term failing =
        call(
            "failing",
            INT,
            (_, _) -> {
              throw new IllegalStateException();
            },
            List.of());
    Column number = rows.output().getFirst();
    Term choice =
        new Term.Case(List.of(new Term.Case.Branch(new Term.IsNull(number), failing)), number);

    assertThat(fixture.rows(fixture.project(rows, List.of(choice))))
        .containsExactly(List.of(0), List.of(1), List.of(2));
  }

  @Test
  void rowsStreamAndTheConsumerCanEndTheQuery() {
    Plan endless = new Join(Join.Kind.INNER, pairs(2_000), pairs(200), Term.TRUE);
    RuntimeException enough = new RuntimeException();

    assertThatThrownBy(
            () ->
                fixture.fetch(
                    endless,
                    _ -> {
                      throw enough;
                    }))
        .isSameAs(enough);
  }

  @Test
  void cancellingEndsTheStatementAndNotTheEngine() {
    Plan endless = new Join(Join.Kind.INNER, pairs(2_000), pairs(200), Term.TRUE);

    assertThatThrownBy(() -> fixture.fetch(endless, _ -> fixture.cancel()))
        .isInstanceOfSatisfying(
            SkepException.class,
            failure -> assertThat(failure.code()).isEqualTo(EngineErrors.CANCELLED));
    assertThat(fixture.rows(pairs(2))).hasSize(4);
  }

  private static Boolean isIn(Object value, List<Object> candidates) {
    if (value != null
        && candidates.stream().anyMatch(candidate -> Values.compare(candidate, value) == 0)) {
      return true;
    }
    return value == null || candidates.stream().anyMatch(Objects::isNull) ? null : false;
  }

  private static Term call(String name, Type type, Kernel kernel, List<Column> arguments) {
    Signature signature = new Signature(name, arguments.stream().map(Column::type).toList());
    return new Term.Call(
        new BoundScalar(signature, type, true, false, () -> kernel), List.copyOf(arguments));
  }

  private static Plan numbers(int count) {
    return fixture.table(
        List.of(INT), IntStream.range(0, count).mapToObj(List::<Object>of).toList());
  }

  private static Plan pairs(int count) {
    return new Join(Join.Kind.INNER, numbers(count), numbers(count), Term.TRUE);
  }
}
