package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.SET_OPERATION_MISMATCH;

import com.google.common.collect.Lists;
import dev.skep.core.error.Span;
import dev.skep.core.type.Type;
import dev.skep.functions.cast.Coercion;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.SetOperation;
import dev.skep.syntax.tree.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Analyses UNION, INTERSECT and EXCEPT. */
final class SetOperations {
  private final Analysis analysis;

  SetOperations(Analysis analysis) {
    this.analysis = analysis;
  }

  Rows combine(Query.SetOperation operation, List<Rows> inputs) {
    List<Type> types = commonTypes(operation, inputs);
    List<NamedColumn> first = inputs.getFirst().visible();
    List<String> names = Lists.transform(first, NamedColumn::name);
    List<Plan> plans = inputs.stream().map(input -> widen(input, types)).toList();
    Plan plan =
        switch (operation.operator()) {
          case UNION -> {
            Plan all = new SetOperation(SetOperation.Kind.UNION_ALL, plans, columns(names, types));
            yield operation.all() ? all : Aggregate.distinct(all);
          }
          case INTERSECT ->
              chain(
                  operation.all() ? SetOperation.Kind.INTERSECT_ALL : SetOperation.Kind.INTERSECT,
                  plans,
                  names);
          case EXCEPT ->
              chain(
                  operation.all() ? SetOperation.Kind.EXCEPT_ALL : SetOperation.Kind.EXCEPT,
                  plans,
                  names);
        };
    List<Column> output = plan.output();
    return new Rows(
        plan,
        IntStream.range(0, output.size())
            .mapToObj(index -> first.get(index).on(output.get(index)).in(null))
            .toList());
  }

  private Plan chain(SetOperation.Kind kind, List<Plan> plans, List<String> names) {
    Plan result = plans.getFirst();
    for (Plan next : plans.subList(1, plans.size())) {
      result =
          new SetOperation(kind, List.of(result, next), columns(names, Plans.types(next.output())));
    }
    return result;
  }

  private static List<Type> commonTypes(Query.SetOperation operation, List<Rows> inputs) {
    String operator = operation.operator().name().toLowerCase(Locale.ROOT);
    List<NamedColumn> first = inputs.getFirst().visible();
    List<Type> types = new ArrayList<>(Plans.types(inputs.getFirst().columns()));
    for (int input = 1; input < inputs.size(); input++) {
      Span span = operation.inputs().get(input).span();
      List<Type> others = Plans.types(inputs.get(input).columns());
      if (others.size() != types.size()) {
        throw SET_OPERATION_MISMATCH.at(
            span,
            operator,
            "one has %s columns and the other %s".formatted(types.size(), others.size()));
      }
      for (int index = 0; index < types.size(); index++) {
        Optional<Type> common = Coercion.commonForUnion(types.get(index), others.get(index));
        if (common.isEmpty()) {
          throw SET_OPERATION_MISMATCH.at(
              span,
              operator,
              "column %s is %s in one and %s in the other"
                  .formatted(first.get(index).name(), types.get(index), others.get(index)));
        }
        types.set(index, common.get());
      }
    }
    return types;
  }

  private Plan widen(Rows input, List<Type> types) {
    List<Column> columns = input.columns();
    if (Plans.types(columns).equals(types)) {
      return input.trimmed();
    }
    return new Project(
        input.plan(),
        columns(Lists.transform(columns, Column::name), types),
        analysis.typing().cast(List.copyOf(columns), types));
  }

  private List<Column> columns(List<String> names, List<Type> types) {
    return IntStream.range(0, names.size())
        .mapToObj(index -> analysis.newColumn(names.get(index), types.get(index)))
        .toList();
  }
}
