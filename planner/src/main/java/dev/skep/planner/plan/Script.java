package dev.skep.planner.plan;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pipes rows through a user's program: TRANSFORM, MAP and REDUCE.
 *
 * @param arguments the columns that the program is given; one may stand twice
 * @param distributeBy rows equal in these go to one process; if empty, and there is an order, all
 *     do
 * @param order in which each process is given its rows
 * @param results the columns that the program gives back
 * @param position a BIGINT that grows with each row that one process gives, where it is needed
 */
public record Script(
    Plan input,
    List<Column> arguments,
    List<Column> distributeBy,
    List<SortKey> order,
    String command,
    RowFormat inputFormat,
    RowFormat outputFormat,
    List<Column> results,
    Optional<Column> position)
    implements Plan {
  /**
   * How rows travel to or from the program, with Hive's defaults filled in.
   *
   * @param serde Hive's class name
   * @param recordHandler the class named by RECORDWRITER or RECORDREADER, if any
   */
  public record RowFormat(
      String serde, Map<String, String> properties, Optional<String> recordHandler) {}

  @Override
  public List<Column> output() {
    return Plans.concat(results, position.stream().toList());
  }

  @Override
  public List<Plan> inputs() {
    return List.of(input);
  }
}
