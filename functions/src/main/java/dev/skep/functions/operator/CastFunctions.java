package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.FLOAT;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.INTERVAL_DAY_TIME;
import static dev.skep.core.type.PrimitiveType.INTERVAL_YEAR_MONTH;
import static dev.skep.core.type.PrimitiveType.SMALLINT;
import static dev.skep.core.type.PrimitiveType.TINYINT;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;

/** Casts that are written as calls, under the names that Hive's own plans and views give them. */
final class CastFunctions {
  private CastFunctions() {}

  @Scalar(name = "udftoboolean", doc = "Casts to BOOLEAN.")
  @Example(sql = "udftoboolean('off')", result = "false")
  static BoundScalar toBoolean(Call call) {
    return cast(call, BOOLEAN);
  }

  @Scalar(name = "udftobyte", doc = "Casts to TINYINT.")
  @Example(sql = "udftobyte('7')", result = "7")
  static BoundScalar toTinyint(Call call) {
    return cast(call, TINYINT);
  }

  @Scalar(name = "udftoshort", doc = "Casts to SMALLINT.")
  @Example(sql = "udftoshort('7')", result = "7")
  static BoundScalar toSmallint(Call call) {
    return cast(call, SMALLINT);
  }

  @Scalar(name = "udftointeger", doc = "Casts to INT.")
  @Example(sql = "udftointeger('7.9')", result = "7")
  static BoundScalar toInt(Call call) {
    return cast(call, INT);
  }

  @Scalar(name = "udftolong", doc = "Casts to BIGINT.")
  @Example(sql = "udftolong('7')", result = "7")
  static BoundScalar toBigint(Call call) {
    return cast(call, BIGINT);
  }

  @Scalar(name = "udftofloat", doc = "Casts to FLOAT.")
  @Example(sql = "udftofloat('7')", result = "7.0")
  static BoundScalar toFloat(Call call) {
    return cast(call, FLOAT);
  }

  @Scalar(name = "udftodouble", doc = "Casts to DOUBLE.")
  @Example(sql = "udftodouble('7')", result = "7.0")
  static BoundScalar toDouble(Call call) {
    return cast(call, DOUBLE);
  }

  @Scalar(
      name = "interval_year_month",
      doc = "Reads a string such as '1-2' as an interval of years and months.")
  @Example(sql = "interval_year_month('-1-2')", result = "-1-2")
  static BoundScalar toYearMonth(Call call) {
    return cast(call, INTERVAL_YEAR_MONTH);
  }

  @Scalar(
      name = "interval_day_time",
      doc = "Reads a string such as '1 2:3:4.5' as an interval of days and time.")
  @Example(sql = "interval_day_time('1 2:3:4.5')", result = "1 02:03:04.500000000")
  static BoundScalar toDayTime(Call call) {
    return cast(call, INTERVAL_DAY_TIME);
  }

  private static BoundScalar cast(Call call, Type to) {
    Coercion.checkCast(call.requireCount(1).type(0), to, call.context().settings());
    return Casts.bind(call.type(0), to, call.context());
  }
}
