package dev.skep.engine.contract;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.engine.contract.EngineFixture.types;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Lists;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundTableFunction;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.testsupport.RandomValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Holds whatever an engine computes by itself against the Java definitions, on seeded values of
 * which half are NULL or at an edge. A query checks many terms, as each costs Spark a job.
 */
public abstract class EngineContract {
  private static final int ROWS = 400;
  private static final int GROUP_ROWS = 4;

  private static final List<Type> TEXTS =
      types("string", "varchar(3)", "varchar(9)", "char(3)", "char(9)");
  private static final List<Type> OTHERS =
      types(
          "boolean",
          "binary",
          "date",
          "timestamp",
          "timestamp with local time zone",
          "interval_year_month",
          "interval_day_time",
          "array<double>",
          "struct<a:string,b:array<timestamp>>");

  /** The only comparisons of nested values that Hive has. */
  private static final List<ComparisonOperator> EQUALITIES =
      List.of(
          ComparisonOperator.EQUAL,
          ComparisonOperator.NOT_EQUAL,
          ComparisonOperator.NULL_SAFE_EQUAL);

  protected final RandomValues random = new RandomValues(20_240_501);

  private final EngineFixture engine;
  private final List<Type> numbers;

  /** The decimals should lie on both sides of each width at which the engine changes course. */
  protected EngineContract(EngineFixture engine, List<Type> decimals) {
    this.engine = engine;
    numbers =
        Plans.concat(types("tinyint", "smallint", "int", "bigint", "float", "double"), decimals);
  }

  @Test
  void valuesOfEveryTypeComeBackAsTheyWent() {
    InlineRows table =
        table(
            Plans.concat(
                allTypes(),
                types(
                    "void",
                    "map<string,array<decimal(30,3)>>",
                    "uniontype<int,string,map<date,binary>>")));
    check(table, table.output());
    check(InlineRows.SINGLE_ROW, table.rows().stream().limit(4).flatMap(List::stream).toList());
  }

  @Test
  void casts() {
    List<Type> types =
        Plans.concat(numbers, Plans.concat(TEXTS, types("boolean", "binary", "date", "timestamp")));
    InlineRows table = table(types);
    for (List<Column> some : Lists.partition(table.output(), 4)) {
      check(
          table,
          some.stream()
              .flatMap(value -> types.stream().map(type -> engine.cast(value, type)))
              .toList());
    }
  }

  @Test
  void arithmetic() {
    InlineRows table = table(Plans.concat(numbers, numbers));
    List<Column> lefts = table.output().subList(0, numbers.size());
    List<Column> rights = table.output().subList(numbers.size(), 2 * numbers.size());
    for (String operator : List.of("+", "-", "*", "/", "%")) {
      List<Term> terms = new ArrayList<>();
      for (Column left : lefts) {
        rights.stream()
            .filter(right -> right.type().kind() == left.type().kind())
            .forEach(right -> terms.add(engine.call(operator, left, right)));
        literals(left.type(), left.type().isIntegral() ? 12 : 3)
            .forEach(constant -> terms.add(engine.call(operator, left, constant)));
      }
      check(table, terms);
    }
    check(table, lefts.stream().map(number -> engine.call("negative", number)).toList());
  }

  @Test
  void callsThatAreNestedTooDeeplyForSql() {
    InlineRows table = table(List.of(INT, INT));
    Term term = table.output().getFirst();
    for (int depth = 0; depth < 100; depth++) {
      term = engine.call("-", term, table.output().getLast());
    }
    check(table, List.of(term));
  }

  @Test
  void comparisons() {
    for (List<Type> types : List.of(numbers, Plans.<Type>concat(TEXTS, OTHERS))) {
      InlineRows table = table(Plans.concat(types, types));
      List<Term> terms = new ArrayList<>();
      for (int index = 0; index < types.size(); index++) {
        Column left = table.output().get(index);
        Column right = table.output().get(types.size() + index);
        for (ComparisonOperator operator :
            left.type().isNested() ? EQUALITIES : List.of(ComparisonOperator.values())) {
          terms.add(new Term.Comparison(operator, left, right));
        }
        for (int count : List.of(3, 30, 300)) {
          terms.add(new Term.In(left, literals(left.type(), count)));
        }
      }
      check(table, terms);
    }
  }

  @Test
  void partsOfDates() {
    InlineRows table = table(List.of(DATE));
    Column date = table.output().getFirst();
    check(table, Stream.of("year", "month", "day").map(part -> engine.call(part, date)).toList());
  }

  /** Each character stands for a byte: there is UTF-8, halves of it, and the greatest byte. */
  @Test
  void patterns() {
    List<String> words =
        List.of("a", "b", "B ", "'", "\n", "\\", "_", "a%B", "Ã©", "Ã", "©", "aÿ", "ÿ", "\177");
    List<List<@Nullable Object>> rows = new ArrayList<>(random.rows(List.of(STRING), ROWS / 4));
    for (String word : words) {
      rows.add(List.of(bytes(word)));
      words.forEach(next -> rows.add(List.of(bytes(word + next))));
    }
    InlineRows table = engine.table(List.of(STRING), rows);
    Column text = table.output().getFirst();
    check(
        table,
        words.stream()
            .flatMap(word -> Stream.of(word, word + "%", "%" + word, "%" + word + "%"))
            .map(pattern -> engine.call("like", text, new Term.Literal(STRING, bytes(pattern))))
            .toList());
  }

  @Test
  void totals() {
    checkAggregates(table(numbers.stream().filter(this::sumsExactly).toList()), "sum", "avg");
  }

  @Test
  void aggregatesOfAnyType() {
    checkAggregates(table(allTypes()), "min", "max", "count", "collect_list");
  }

  /** These have no stand-in. */
  @Test
  void aggregatesInJava() {
    checkAggregates(
        table(types("int", "decimal(38,6)")), "avg", "var_pop", "collect_set", "approx_distinct");
    checkAggregates(table(List.of(STRING)), "sum", "collect_set");
  }

  @Test
  void explode() {
    for (Type type :
        types(
            "array<string>",
            "array<array<int>>",
            "array<struct<a:int,b:string>>",
            "map<string,array<int>>")) {
      List<List<@Nullable Object>> rows = random.rows(List.of(type), ROWS);
      InlineRows table = engine.table(List.of(type), rows);
      BoundTableFunction function = engine.tableFunction("explode", table.output().getFirst());
      List<Column> made =
          function.output().stream().map(field -> engine.column(field.type())).toList();
      Generate plan =
          new Generate(table, function, List.copyOf(table.output()), made, false, Optional.empty());
      List<StructValue> expected = new ArrayList<>();
      for (List<@Nullable Object> row : rows) {
        expected.addAll(function.newGenerator().rows(row));
      }
      assertEquals(
          Lists.transform(expected, StructValue::fields), engine.rows(engine.project(plan, made)));
    }
  }

  /** Whether the engine sums these numbers as Java does, however large they are. */
  protected boolean sumsExactly(Type number) {
    return true;
  }

  /** Compares the terms' values on every row. */
  protected final void check(InlineRows table, List<? extends Term> terms) {
    List<List<@Nullable Object>> actual = engine.rows(engine.project(table, terms));
    assertEquals(table.rows().size(), actual.size());
    for (int row = 0; row < actual.size(); row++) {
      Interpreter java = on(table, row);
      for (int index = 0; index < terms.size(); index++) {
        Term term = terms.get(index);
        assertEquals(java.evaluate(term), actual.get(row).get(index), () -> describe(term, java));
      }
    }
  }

  /** Compares the measures over each few rows. */
  protected final void checkMeasures(InlineRows values, List<Aggregate.Measure> measures) {
    Column key = engine.column(INT);
    List<List<Term>> rows = new ArrayList<>();
    for (List<Term> row : values.rows()) {
      rows.add(Plans.concat(row, List.of(new Term.Literal(INT, rows.size() / GROUP_ROWS))));
    }
    InlineRows table = new InlineRows(Plans.concat(values.output(), List.of(key)), rows);
    List<List<@Nullable Object>> groups =
        engine.rows(new Aggregate(table, List.of(key), Optional.empty(), measures));
    assertEquals(Math.ceilDiv(rows.size(), GROUP_ROWS), groups.size());
    for (List<@Nullable Object> group : groups) {
      int first = (Integer) requireNonNull(group.getFirst()) * GROUP_ROWS;
      List<Interpreter> members =
          IntStream.range(first, Math.min(first + GROUP_ROWS, rows.size()))
              .mapToObj(row -> on(table, row))
              .toList();
      for (int index = 0; index < measures.size(); index++) {
        checkGroup(measures.get(index), members, group.get(index + 1));
      }
    }
  }

  private static void checkGroup(
      Aggregate.Measure measure, List<Interpreter> rows, @Nullable Object actual) {
    Term value = measure.arguments().getFirst();
    Accumulator java = measure.function().newAccumulator();
    for (Interpreter row : rows) {
      java.add(new Batch(List.of(HeapVector.of(value.type(), row.evaluate(value))), 1), 0);
    }
    // Which of 0.0 and -0.0 is the least or greatest depends on the order of the rows.
    assertEquals(
        0,
        Values.compare(java.result(), actual),
        () ->
            "%s of %s gives %s, not %s"
                .formatted(
                    measure.function(),
                    rows.stream().map(row -> describe(value, row)).toList(),
                    actual,
                    java.result()));
  }

  private void checkAggregates(InlineRows table, String... names) {
    checkMeasures(
        table,
        Stream.of(names)
            .flatMap(name -> table.output().stream().map(value -> engine.measure(name, value)))
            .toList());
  }

  private List<Type> allTypes() {
    return Plans.concat(numbers, Plans.concat(TEXTS, OTHERS));
  }

  private InlineRows table(List<Type> types) {
    return engine.table(types, random.rows(types, ROWS));
  }

  private List<Term> literals(Type type, int count) {
    return Stream.<Term>generate(() -> new Term.Literal(type, random.next(type)))
        .limit(count)
        .toList();
  }

  private static Interpreter on(InlineRows table, int row) {
    List<Term> cells = table.rows().get(row);
    return new Interpreter(
        column -> ((Term.Literal) cells.get(table.output().indexOf(column))).value());
  }

  private static String describe(Term term, Interpreter row) {
    return term
        + " with "
        + Terms.columns(term).stream().map(column -> String.valueOf(row.evaluate(column))).toList();
  }

  private static Bytes bytes(String characters) {
    return Bytes.wrap(characters.getBytes(ISO_8859_1));
  }
}
