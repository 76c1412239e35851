package dev.skep.functions.window;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundWindow;
import dev.skep.functions.BoundWindow.Operation;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.TypeGroup;
import dev.skep.functions.declare.Window;
import java.util.List;

/** The types of the ranking and navigation functions. */
final class WindowFunctions {
  private static final String ROWS =
      " FROM (SELECT explode(array(10, 20, 20, 30)) AS x) t ORDER BY 1";

  private WindowFunctions() {}

  @Window(name = "row_number", doc = "The row's position in its partition, counted from 1.")
  @Example(sql = "row_number() OVER (ORDER BY x)" + ROWS, result = "1\n2\n3\n4")
  static BoundWindow rowNumber(Call call) {
    return ranking(call.requireCount(0), Operation.ROW_NUMBER, INT);
  }

  @Window(
      name = "rank",
      doc =
          "One more than the number of rows that sort before this one. "
              + "`rank(v) WITHIN GROUP (ORDER BY x)` is an aggregate: the rank that a row with the value v would have.")
  @Example(sql = "rank() OVER (ORDER BY x)" + ROWS, result = "1\n2\n2\n4")
  static BoundWindow rank(Call call) {
    return ranking(call, Operation.RANK, INT);
  }

  @Window(name = "dense_rank", doc = "Like `rank`, but ties leave no gaps.")
  @Example(sql = "dense_rank() OVER (ORDER BY x)" + ROWS, result = "1\n2\n2\n3")
  static BoundWindow denseRank(Call call) {
    return ranking(call, Operation.DENSE_RANK, INT);
  }

  @Window(
      name = "percent_rank",
      doc = "The share of the partition's other rows that sort before this one.")
  @Example(
      sql = "percent_rank() OVER (ORDER BY x)" + ROWS,
      result = "0.0\n0.3333333333333333\n0.3333333333333333\n1.0")
  static BoundWindow percentRank(Call call) {
    return ranking(call, Operation.PERCENT_RANK, DOUBLE);
  }

  @Window(
      name = "cume_dist",
      doc = "The share of the partition's rows that do not sort after this one.")
  @Example(sql = "cume_dist() OVER (ORDER BY x)" + ROWS, result = "0.25\n0.75\n0.75\n1.0")
  static BoundWindow cumeDist(Call call) {
    return ranking(call, Operation.CUME_DIST, DOUBLE);
  }

  @Window(
      name = "ntile",
      doc = "Which of n nearly equal runs of the partition holds the row, counted from 1.")
  @Example(sql = "ntile(2) OVER (ORDER BY x)" + ROWS, result = "1\n1\n2\n2")
  static BoundWindow ntile(Call call) {
    call.requireCount(1).require(0, TypeGroup.INTEGRAL);
    if (call.isConstant(0) && !(call.constant(0, INT) instanceof Integer tiles && tiles > 0)) {
      throw call.wrongArguments("needs a positive number of tiles");
    }
    return new BoundWindow(Operation.NTILE, List.of(INT), INT);
  }

  @Window(
      name = "lead",
      doc =
          "`lead(x, n, default)`: x in the row n after this one, 1 unless given, or the default past the partition's end.")
  @Example(sql = "lead(x, 1, 99) OVER (ORDER BY x)" + ROWS, result = "20\n20\n30\n99")
  static BoundWindow lead(Call call) {
    return offset(call, Operation.LEAD);
  }

  @Window(
      name = "lag",
      doc =
          "`lag(x, n, default)`: x in the row n before this one, 1 unless given, or the default before the partition's start.")
  @Example(sql = "lag(x, 1, 0) OVER (ORDER BY x)" + ROWS, result = "0\n10\n20\n20")
  static BoundWindow lag(Call call) {
    return offset(call, Operation.LAG);
  }

  @Window(
      name = "first_value",
      doc =
          "The value in the frame's first row, or its first that is not NULL if the second argument is TRUE.")
  @Example(sql = "first_value(x) OVER (ORDER BY x)" + ROWS, result = "10\n10\n10\n10")
  static BoundWindow firstValue(Call call) {
    return frameEnd(call, Operation.FIRST_VALUE);
  }

  @Window(
      name = "last_value",
      doc =
          "The value in the frame's last row, or its last that is not NULL if the second argument is TRUE.")
  @Example(sql = "last_value(x) OVER (ORDER BY x)" + ROWS, result = "10\n20\n20\n30")
  static BoundWindow lastValue(Call call) {
    return frameEnd(call, Operation.LAST_VALUE);
  }

  private static BoundWindow ranking(Call call, Operation operation, Type returnType) {
    return new BoundWindow(operation, call.types(), returnType);
  }

  private static BoundWindow offset(Call call, Operation operation) {
    Type type = call.requireCount(1, 3).type(0);
    if (call.size() > 1 && !(call.constant(1) instanceof Integer distance && distance >= 0)) {
      throw call.wrongArguments("needs a distance that is an INT and not negative");
    }
    if (call.size() > 2 && !Casts.exists(call.type(2), type)) {
      throw call.wrongType(2, type.toString());
    }
    return new BoundWindow(operation, List.of(type, INT, type).subList(0, call.size()), type);
  }

  private static BoundWindow frameEnd(Call call, Operation operation) {
    if (call.requireCount(1, 2).size() == 2 && !(call.constant(1) instanceof Boolean)) {
      throw call.wrongType(1, "TRUE or FALSE");
    }
    return new BoundWindow(operation, call.types(), call.type(0));
  }
}
