package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.ALIAS_COUNT;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.analyzer.typing.Typing;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Analyses a call of a table function, in a LATERAL VIEW or as a whole select list. */
final class TableFunctions {
  private final Analysis analysis;

  TableFunctions(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Each input row joined to what the function makes of it. */
  Rows generate(
      Rows input,
      Expression.Call call,
      List<Term> arguments,
      @Nullable String table,
      List<Identifier> aliases,
      boolean outer) {
    BoundTableFunction function = bind(call, arguments);
    List<Field> fields = function.output();
    if (!aliases.isEmpty() && aliases.size() != fields.size()) {
      throw ALIAS_COUNT.at(call.span(), aliases.size(), fields.size());
    }
    List<NamedColumn> generated = new ArrayList<>();
    for (Field field : fields) {
      String name =
          aliases.isEmpty()
              ? field.name().toLowerCase(Locale.ROOT)
              : aliases.get(generated.size()).name();
      generated.add(new NamedColumn(table, name, analysis.newColumn(name, field.type())));
    }
    List<Column> columns = generated.stream().map(NamedColumn::column).toList();
    List<Term> values = analysis.typing().cast(arguments, function.parameterTypes());
    if (function.needsAllRows()) {
      if (table != null) {
        throw ErrorCode.NOT_SUPPORTED.at(
            call.span(), "a LATERAL VIEW of a table function that gives rows when it is closed");
      }
      Aggregate all = collect(input, List.of(), values);
      Column rows = all.output().getLast();
      return new Rows(
          new Generate(
              all,
              function.overAllRows(rows.type()),
              List.of(rows),
              columns,
              false,
              Optional.empty()),
          generated);
    }
    Arrangement arrangement = input.arrangement();
    Optional<Column> position =
        arrangement.order().isEmpty()
            ? Optional.empty()
            : Optional.of(analysis.newColumn("position", PrimitiveType.BIGINT));
    Plan plan = new Generate(input.plan(), function, values, columns, outer, position);
    return new Rows(
        plan,
        Plans.concat(input.names(), generated),
        position.map(arrangement::thenBy).orElse(arrangement));
  }

  /** A row for each value of the keys, which ends in the array of its rows' members, in order. */
  Aggregate collect(Rows input, List<Column> keys, List<Term> members) {
    Term row = analysis.typing().builtIn("struct", members.toArray(Term[]::new));
    BoundAggregate collect =
        ((Declaration.Aggregate) FunctionRegistry.builtIns().find("collect_list").orElseThrow())
            .bind(Typing.arguments(List.of(row)), analysis.context().call());
    Column rows = analysis.newColumn("rows", collect.returnType());
    return new Aggregate(
        input.plan(),
        keys,
        Optional.empty(),
        List.of(
            new Aggregate.Measure(
                rows, collect, List.of(row), false, input.arrangement().order())));
  }

  private BoundTableFunction bind(Expression.Call call, List<Term> arguments) {
    Declaration declaration =
        analysis
            .context()
            .functions()
            .apply(call.function().name())
            .orElseThrow(() -> ExpressionAnalyzer.unknownFunction(call.function()));
    if (!(declaration instanceof Declaration.Table function)) {
      throw INVALID_CLAUSE.at(
          call.span(),
          "A LATERAL VIEW needs a table function, such as explode, not " + call.function());
    }
    if (call.distinct() || call.over() != null) {
      throw INVALID_CLAUSE.at(call.span(), "A table function takes no DISTINCT or OVER");
    }
    try {
      return function.bind(Typing.arguments(arguments), analysis.context().call());
    } catch (SkepException failure) {
      throw failure.at(call.span());
    }
  }
}
