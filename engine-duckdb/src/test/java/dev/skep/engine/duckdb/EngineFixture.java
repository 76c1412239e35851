package dev.skep.engine.duckdb;

import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.core.vector.Batch;
import dev.skep.functions.FunctionContext;
import dev.skep.planner.engine.Engine;
import dev.skep.planner.engine.EngineContext;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.ColumnFactory;
import dev.skep.planner.plan.InlineRows;
import dev.skep.planner.plan.Output;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileSystems;
import dev.skep.storage.fs.Location;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** An engine, and short ways to build and run plans on it. */
final class EngineFixture implements AutoCloseable {
  final FunctionContext functions;
  final Engine engine;
  private final EngineContext context;
  private final ColumnFactory columns = new ColumnFactory();

  EngineFixture(Path folder, Settings settings) {
    // A zone with daylight saving, so that a stand-in cannot pass by ignoring the zone.
    functions =
        new FunctionContext(
            settings,
            ZoneId.of("America/Sao_Paulo"),
            ZoneId.of("America/Sao_Paulo"),
            Instant.EPOCH,
            "skep",
            "default",
            Notices.IGNORED,
            folder);
    context =
        new EngineContext(
            new StorageContext(new FileSystems(folder), Location::parse, functions),
            Map.of(),
            List.of(),
            List.of());
    engine = new DuckDbProvider().open(settings, folder);
  }

  Column column(Type type) {
    return columns.create("c", type);
  }

  InlineRows table(List<Type> types, List<List<Object>> rows) {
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

  Project project(Plan input, List<? extends Term> terms) {
    return new Project(
        input, terms.stream().map(term -> column(term.type())).toList(), List.copyOf(terms));
  }

  List<List<Object>> rows(Plan plan, SortKey... order) {
    List<List<Object>> rows = new ArrayList<>();
    fetch(
        new Output(plan, plan.output(), List.of(order)),
        batch -> IntStream.range(0, batch.rows()).forEach(row -> rows.add(batch.row(row))));
    return rows;
  }

  void fetch(Output output, Consumer<Batch> consumer) {
    engine.fetch(List.of(), output, context, consumer);
  }

  @Override
  public void close() {
    engine.close();
  }
}
