package dev.skep.integration.spark;

import static dev.skep.core.type.PrimitiveType.DATE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import dev.skep.functions.Accumulator;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.integration.support.Spark;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.session.Environment;
import dev.skep.session.engine.SparkPart;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import dev.skep.testsupport.RandomValues;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds what Spark computes by itself against the Java definitions, on seeded values of which half
 * are NULL or at an edge.
 */
class SparkStandInTest {
  private static final int ROWS = 400;
  private static final int GROUPS = 60;

  private static final List<Type> NUMBERS =
      types(
          "tinyint",
          "smallint",
          "int",
          "bigint",
          "float",
          "double",
          "decimal(4,2)",
          "decimal(15,2)",
          "decimal(18,18)",
          "decimal(28,0)",
          "decimal(32,4)",
          "decimal(38,6)",
          "decimal(38,0)");

  private static final List<Type> OTHERS =
      types(
          "boolean",
          "string",
          "varchar(5)",
          "char(4)",
          "binary",
          "date",
          "timestamp",
          "timestamp with local time zone",
          "interval_year_month",
          "interval_day_time",
          "array<double>",
          "struct<a:string,b:array<timestamp>>");

  @TempDir static Path folder;
  private static EngineContext context;
  private static Engine engine;

  private final ColumnFactory columns = new ColumnFactory();
  private final RandomValues random = new RandomValues(20_240_501);

  @BeforeAll
  static void start() {
    Spark.home();
    // A zone with daylight saving, so that a stand-in cannot pass by ignoring the zone.
    ZoneId zone = ZoneId.of("America/Sao_Paulo");
    Settings settings = new Settings(OnSpark.LOCAL);
    FunctionContext functions =
        new FunctionContext(
            settings, zone, zone, Instant.EPOCH, "skep", "default", Notices.IGNORED, folder);
    context =
        new EngineContext(
            new StorageContext(new FileSystems(folder), Location::parse, functions),
            System.getenv(),
            List.of(),
            List.of());
    engine = SparkPart.provider(Environment.ofProcess()).open(settings, folder);
  }

  @Test
  void valuesOfEveryTypeComeBackAsTheyWent() {
    InlineRows table =
        table(
            Plans.concat(
                Plans.concat(NUMBERS, OTHERS),
                types(
                    "void",
                    "map<string,array<decimal(30,3)>>",
                    "uniontype<int,string,map<date,binary>>")));
    check(table, List.copyOf(table.output()));
    check(InlineRows.SINGLE_ROW, table.rows().stream().limit(4).flatMap(List::stream).toList());
  }

  @Test
  void arithmetic() {
    InlineRows table = table(Plans.concat(NUMBERS, NUMBERS));
    List<Column> lefts = table.output().subList(0, NUMBERS.size());
    List<Column> rights = table.output().subList(NUMBERS.size(), 2 * NUMBERS.size());
    for (String operator : List.of("+", "-", "*", "/", "%")) {
      List<Term> terms = new ArrayList<>();
      for (Column left : lefts) {
        rights.stream()
            .filter(right -> right.type().kind() == left.type().kind())
            .forEach(right -> terms.add(call(operator, left, right)));
      }
      check(table, terms);
    }
    check(table, lefts.stream().map(number -> call("negative", number)).toList());
  }

  @Test
  void casts() {
    List<Type> types = Plans.concat(NUMBERS, OTHERS.subList(0, 4));
    InlineRows table = table(types);
    for (List<Column> some : Lists.partition(table.output(), 4)) {
      check(
          table,
          some.stream().flatMap(value -> types.stream().map(type -> cast(value, type))).toList());
    }
  }

  @Test
  void comparisons() {
    for (List<Type> types : List.of(NUMBERS, OTHERS)) {
      InlineRows table = table(Plans.concat(types, types));
      List<Term> terms = new ArrayList<>();
      for (int index = 0; index < types.size(); index++) {
        Column left = table.output().get(index);
        Column right = table.output().get(types.size() + index);
        for (ComparisonOperator operator : ComparisonOperator.values()) {
          terms.add(new Term.Comparison(operator, left, right));
        }
        for (int count : List.of(3, 30, 300)) {
          terms.add(
              new Term.In(
                  left, Stream.<Term>generate(() -> literal(left.type())).limit(count).toList()));
        }
      }
      check(table, terms);
    }
  }

  @Test
  void datesAndPatterns() {
    InlineRows table = table(List.of(DATE, STRING));
    List<Term> terms = new ArrayList<>();
    for (String part : List.of("year", "month", "day")) {
      terms.add(call(part, table.output().getFirst()));
    }
    List<Bytes> words =
        new ArrayList<>(
            Stream.of("a", "B ", "é", "中", "'", "\n", "\\", "_", "a%B").map(Bytes::of).toList());
    words.addAll(
        List.of(Bytes.wrap(new byte[] {(byte) 0xA9}), Bytes.wrap(new byte[] {(byte) 0xC3})));
    byte[] any = {'%'};
    for (Bytes word : words) {
      for (byte[] pattern :
          List.of(
              com.google.common.primitives.Bytes.concat(word.toByteArray(), any),
              com.google.common.primitives.Bytes.concat(any, word.toByteArray()),
              com.google.common.primitives.Bytes.concat(any, word.toByteArray(), any))) {
        terms.add(
            call("like", table.output().getLast(), new Term.Literal(STRING, Bytes.wrap(pattern))));
      }
    }
    check(table, terms);
  }

  @Test
  void aggregates() {
    // A running sum that passes 38 digits is NULL on Spark, as in Hive, even if it comes back.
    List<Type> summed =
        NUMBERS.stream()
            .filter(type -> !(type instanceof DecimalType decimal && decimal.precision() == 38))
            .toList();
    checkAggregates(summed, "sum", "avg");
    checkAggregates(Plans.concat(NUMBERS, OTHERS), "min", "max", "count", "collect_list");
  }

  /** These have no stand-in. Their partial states go through a parcel. */
  @Test
  void aggregatesInJava() {
    checkAggregates(
        types("int", "decimal(38,6)"), "avg", "var_pop", "collect_set", "approx_distinct");
    checkAggregates(types("string"), "sum", "collect_set");
  }

  private void checkAggregates(List<Type> types, String... names) {
    InlineRows values = table(types);
    Column key = columns.create("key", INT);
    List<List<Term>> rows =
        IntStream.range(0, ROWS)
            .mapToObj(
                row ->
                    Plans.<Term>concat(
                        values.rows().get(row), List.of(new Term.Literal(INT, row % GROUPS))))
            .toList();
    InlineRows table = new InlineRows(Plans.concat(values.output(), List.of(key)), rows);
    List<Aggregate.Measure> measures = new ArrayList<>();
    for (String name : names) {
      for (Column value : values.output()) {
        BoundAggregate function =
            ((Declaration.Aggregate) FunctionRegistry.builtIns().find(name).orElseThrow())
                .bind(List.of(Argument.of(value.type())), context.storage().functions());
        measures.add(
            new Aggregate.Measure(
                columns.create(name, function.returnType()),
                function,
                List.of(cast(value, function.parameterTypes().getFirst())),
                false,
                List.of()));
      }
    }
    for (List<Object> actual :
        run(new Aggregate(table, List.of(key), Optional.empty(), measures))) {
      for (int index = 0; index < measures.size(); index++) {
        Aggregate.Measure measure = measures.get(index);
        Accumulator expected = measure.function().newAccumulator();
        for (int row = (Integer) actual.getFirst(); row < ROWS; row += GROUPS) {
          Term argument = measure.arguments().getFirst();
          expected.add(
              new Batch(List.of(HeapVector.of(argument.type(), evaluate(argument, table, row))), 1),
              0);
        }
        assertThat(Values.compare(actual.get(index + 1), expected.result()))
            .as("%s gives %s, not %s", measure.function(), actual.get(index + 1), expected.result())
            .isZero();
      }
    }
  }

  private void check(InlineRows table, List<? extends Term> terms) {
    List<List<Object>> rows =
        run(
            new Project(
                table,
                terms.stream().map(term -> columns.create("result", term.type())).toList(),
                List.copyOf(terms)));
    assertThat(rows).hasSameSizeAs(table.rows());
    for (int row = 0; row < rows.size(); row++) {
      for (int index = 0; index < terms.size(); index++) {
        Term term = terms.get(index);
        Object expected = evaluate(term, table, row);
        if (!Objects.equals(rows.get(row).get(index), expected)) {
          int failed = row;
          throw new AssertionError(
              "%s of %s gives %s, not %s"
                  .formatted(
                      term,
                      Terms.columns(term).stream()
                          .map(column -> evaluate(column, table, failed))
                          .toList(),
                      rows.get(row).get(index),
                      expected));
        }
      }
    }
  }

  private static Object evaluate(Term term, InlineRows table, int row) {
    return new Interpreter(
            column ->
                ((Term.Literal) table.rows().get(row).get(table.output().indexOf(column))).value())
        .evaluate(term);
  }

  private static List<List<Object>> run(Plan plan) {
    List<List<Object>> rows = new ArrayList<>();
    engine.fetch(
        List.of(),
        new Output(plan, plan.output(), List.of()),
        context,
        batch -> IntStream.range(0, batch.rows()).forEach(row -> rows.add(batch.row(row))));
    return rows;
  }

  private InlineRows table(List<Type> types) {
    return new InlineRows(
        types.stream().map(type -> columns.create("value", type)).toList(),
        Stream.generate(() -> types.stream().<Term>map(this::literal).toList())
            .limit(ROWS)
            .toList());
  }

  private Term.Literal literal(Type type) {
    return new Term.Literal(type, random.next(type));
  }

  private static Term call(String name, Term... arguments) {
    BoundScalar function =
        ((Declaration.Scalar) FunctionRegistry.builtIns().find(name).orElseThrow())
            .bind(
                Stream.of(arguments).map(argument -> Argument.of(argument.type())).toList(),
                context.storage().functions());
    return new Term.Call(
        function,
        IntStream.range(0, arguments.length)
            .mapToObj(index -> cast(arguments[index], function.parameterTypes().get(index)))
            .toList());
  }

  private static Term cast(Term value, Type type) {
    return value.type().equals(type) || !Casts.exists(value.type(), type)
        ? value
        : new Term.Call(
            Casts.bind(value.type(), type, context.storage().functions()), List.of(value));
  }

  private static List<Type> types(String... names) {
    return Stream.of(names).map(Types::parse).toList();
  }
}
