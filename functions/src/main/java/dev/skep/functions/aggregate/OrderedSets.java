package dev.skep.functions.aggregate;

import static java.util.stream.Collectors.joining;

import dev.skep.core.type.Type;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundWindow.Operation;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.declare.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Aggregates that are written with {@code WITHIN GROUP (ORDER BY ...)}. */
public final class OrderedSets {
  /** One expression of the ORDER BY. */
  public record Key(Type type, boolean descending, boolean nullsFirst) {}

  private OrderedSets() {}

  /**
   * An aggregate whose parameters are the direct arguments and then the keys. It does its own
   * sorting, and its name includes the directions.
   *
   * @throws SkepException without a place, if the function or its arguments do not allow this form
   */
  public static BoundAggregate bind(
      String name, List<Argument> direct, List<Key> keys, FunctionContext context) {
    return choose(name, direct, keys, context)
        .remadeBy(_ -> choose(name, direct, keys, context).accumulators());
  }

  private static BoundAggregate choose(
      String name, List<Argument> direct, List<Key> keys, FunctionContext context) {
    List<Argument> arguments = new ArrayList<>(direct);
    keys.forEach(key -> arguments.add(Argument.of(key.type())));
    String function = name.toLowerCase(Locale.ROOT);
    Call call =
        new Call(
            function
                + keys.stream()
                    .map(OrderedSets::direction)
                    .collect(joining(", ", " within group (", ")")),
            arguments,
            context);
    if (direct.size() != keys.size()) {
      throw FunctionErrors.WRONG_ARGUMENT_COUNT.of(
          function + " needs as many arguments as its WITHIN GROUP has sort keys");
    }
    return switch (function) {
      case "percentile_cont" -> Percentiles.exact(call, 1, false, keys.getFirst().descending());
      case "percentile_disc" -> Percentiles.exact(call, 1, true, keys.getFirst().descending());
      case "rank" -> HypotheticalRank.bind(call, Operation.RANK, keys);
      case "dense_rank" -> HypotheticalRank.bind(call, Operation.DENSE_RANK, keys);
      case "percent_rank" -> HypotheticalRank.bind(call, Operation.PERCENT_RANK, keys);
      case "cume_dist" -> HypotheticalRank.bind(call, Operation.CUME_DIST, keys);
      default -> throw FunctionErrors.WRONG_ARGUMENTS.of(function + " takes no WITHIN GROUP");
    };
  }

  private static String direction(Key key) {
    return (key.descending() ? "desc" : "asc")
        + (key.nullsFirst() ? " nulls first" : " nulls last");
  }
}
