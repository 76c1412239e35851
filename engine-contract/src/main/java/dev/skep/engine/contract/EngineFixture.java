package dev.skep.engine.contract;

import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.engine.EngineProvider;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Term;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An engine, and short ways to build and run plans on it. */
public final class EngineFixture implements AutoCloseable {
  /** It has daylight saving, so that a stand-in cannot pass by ignoring the zone. */
  private static final ZoneId ZONE = ZoneId.of("America/Sao_Paulo");

  private final FunctionContext functions;
  private final EngineContext context;
  private final Engine engine;
  private final ColumnFactory columns = new ColumnFactory();

  public EngineFixture(EngineProvider provider, Settings settings, Path folder) {
    functions =
        new FunctionContext(
            settings, ZONE, ZONE, Instant.EPOCH, "skep", "default", Notices.IGNORED, folder);
    context =
        new EngineContext(
            new StorageContext(new FileSystems(folder), Location::parse, functions),
            System.getenv(),
            List.of(),
            List.of(),
            (name, _) -> {
              throw new AssertionError("a plan calls the user's function " + name);
            },
            () -> {
              throw new AssertionError("a plan goes to another process");
            });
    engine = provider.open(settings, folder);
  }

  public static List<Type> types(String... names) {
    return Stream.of(names).map(Types::parse).toList();
  }

  public Column column(Type type) {
    return columns.create("c", type);
  }

  public InlineRows table(List<Type> types, List<? extends List<? extends @Nullable Object>> rows) {
    return new InlineRows(
        types.stream().map(this::column).toList(),
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, types.size())
                        .<Term>mapToObj(index -> new Term.Literal(types.get(index), row.get(index)))
                        .toList())
            .toList());
  }

  public Project project(Plan input, List<? extends Term> terms) {
    return new Project(
        input, terms.stream().map(term -> column(term.type())).toList(), List.copyOf(terms));
  }

  /** The value itself where it has the type, or cannot be cast to it. */
  public Term cast(Term value, Type type) {
    return value.type().equals(type) || !Casts.exists(value.type(), type)
        ? value
        : new Term.Call(Casts.bind(value.type(), type, functions), List.of(value));
  }

  /** A call of a built-in function, with the casts that it needs. */
  public Term call(String name, Term... arguments) {
    BoundScalar function =
        ((Declaration.Scalar) builtIn(name)).bind(unknown(List.of(arguments)), functions);
    return new Term.Call(
        function,
        IntStream.range(0, arguments.length)
            .mapToObj(index -> cast(arguments[index], function.parameterTypes().get(index)))
            .toList());
  }

  /** The same for an aggregate. */
  public Aggregate.Measure measure(String name, Term value) {
    BoundAggregate function =
        ((Declaration.Aggregate) builtIn(name)).bind(unknown(List.of(value)), functions);
    return new Aggregate.Measure(
        column(function.returnType()),
        function,
        List.of(cast(value, function.parameterTypes().getFirst())),
        false,
        List.of());
  }

  BoundTableFunction tableFunction(String name, Term value) {
    return ((Declaration.Table) builtIn(name)).bind(unknown(List.of(value)), functions);
  }

  public List<List<@Nullable Object>> rows(Plan plan) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    fetch(plan, batch -> IntStream.range(0, batch.rows()).forEach(row -> rows.add(batch.row(row))));
    return rows;
  }

  public void fetch(Plan plan, Consumer<Batch> consumer) {
    engine.fetch(List.of(), new Output(plan, plan.output(), List.of()), context, consumer);
  }

  public void cancel() {
    engine.cancel();
  }

  @Override
  public void close() {
    engine.close();
  }

  private static Declaration builtIn(String name) {
    return FunctionRegistry.builtIns().find(name).orElseThrow();
  }

  private static List<Argument> unknown(List<Term> arguments) {
    return arguments.stream().map(argument -> Argument.of(argument.type())).toList();
  }
}
