package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.DOUBLE;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundWindow;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Windowed;
import java.util.List;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** Writes calls of window functions. */
record WindowWriter(Dialect dialect, TermWriter terms) {
  private static final String SECONDS_TO_NANOS = "000000000";

  String write(Windowed.Call call) {
    return switch (call.function()) {
      case Windowed.Aggregating aggregating ->
          new CallWriter(dialect)
              .aggregate(
                  aggregating.function(),
                  terms.operands(call.arguments()),
                  new Invocation(aggregating.distinct(), "", framedWindow(call)));
      case Windowed.Positional positional -> positional(call, positional);
    };
  }

  private String positional(Windowed.Call call, Windowed.Positional positional) {
    BoundWindow function = positional.function();
    List<String> arguments =
        switch (function.operation()) {
          case ROW_NUMBER, RANK, DENSE_RANK, PERCENT_RANK, CUME_DIST -> List.of();
          case NTILE, LEAD, LAG -> terms.writeAll(call.arguments());
          case FIRST_VALUE, LAST_VALUE -> List.of(terms.write(call.arguments().getFirst()));
        };
    String window =
        function.usesFrame() ? framedWindow(call) : window(call, terms.order(call.orderBy()));
    String list = String.join(", ", arguments);
    String sql =
        positional.ignoreNulls()
            ? dialect.ignoringNulls(function.name(), list)
            : function.name() + "(" + list + ")";
    return dialect.cast(sql + " OVER (" + window + ")", function.returnType());
  }

  private String framedWindow(Windowed.Call call) {
    Windowed.Frame frame = call.frame();
    String order = terms.order(call.orderBy());
    String unitSuffix = "";
    if (frame.unit() == Windowed.Unit.RANGE
        && (frame.start().orElse(0) != 0 || frame.end().orElse(0) != 0)) {
      SortKey key = call.orderBy().getFirst();
      Type type = key.column().type();
      order = rangeKey(terms.operand(key.column())) + TermWriter.direction(key);
      unitSuffix = type.isDateTime() && type.kind() != Kind.DATE ? SECONDS_TO_NANOS : "";
    }
    return window(call, order)
        + " "
        + frame.unit()
        + " BETWEEN "
        + bound(frame.start(), "PRECEDING", unitSuffix)
        + " AND "
        + bound(frame.end(), "FOLLOWING", unitSuffix);
  }

  /** The key in a type that has room for the ten digits of any offset. */
  private String rangeKey(Operand key) {
    return switch (key.type().kind()) {
      case TINYINT, SMALLINT, INT -> dialect.cast(key.sql(), BIGINT);
      case FLOAT, DOUBLE -> dialect.cast(key.sql(), DOUBLE);
      case DECIMAL -> dialect.cast(key.sql(), widened((DecimalType) key.type()));
      default -> dialect.rangeKey(key);
    };
  }

  private static Type widened(DecimalType type) {
    return type.scale() + 10 < DecimalType.MAX_PRECISION
        ? new DecimalType(DecimalType.MAX_PRECISION, type.scale())
        : DOUBLE;
  }

  private String window(Windowed.Call call, String order) {
    StringJoiner clauses = new StringJoiner(" ");
    if (!call.partitionBy().isEmpty()) {
      clauses.add("PARTITION BY").add(String.join(", ", terms.writeAll(call.partitionBy())));
    }
    if (!order.isEmpty()) {
      clauses.add("ORDER BY").add(order);
    }
    return clauses.toString();
  }

  private static String bound(OptionalLong offset, String unboundedSide, String unitSuffix) {
    if (offset.isEmpty()) {
      return "UNBOUNDED " + unboundedSide;
    }
    long distance = offset.getAsLong();
    if (distance == 0) {
      return "CURRENT ROW";
    }
    return Math.abs(distance) + unitSuffix + (distance < 0 ? " PRECEDING" : " FOLLOWING");
  }
}
