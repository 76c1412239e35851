package dev.skep.engine.duckdb.sql;

import dev.skep.core.type.PrimitiveType;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.Vector;
import dev.skep.core.vector.WritableVector;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Kernel;
import dev.skep.functions.Signature;
import dev.skep.planner.engine.EngineErrors;
import dev.skep.storage.calendar.WriterZone;
import java.util.List;

/**
 * Makes timestamps of the nanoseconds since 1970 in UTC that DuckDB reads from INT96. Its 64 bits
 * reach from 1677 to 2262, and it gives an infinity for any other time, which fails the query.
 */
record Int96Times(WriterZone zone) implements Kernel {
  private static final long NANOS_PER_SECOND = 1_000_000_000;
  private static final long INFINITY = Long.MAX_VALUE;

  BoundScalar asFunction() {
    Signature signature =
        new Signature("time in " + zone.metadata(), List.of(PrimitiveType.BIGINT));
    return new BoundScalar(signature, PrimitiveType.TIMESTAMP, true, true, () -> this);
  }

  @Override
  public void evaluate(Batch arguments, WritableVector result) {
    Vector times = arguments.column(0);
    for (int row = 0; row < arguments.rows(); row++) {
      if (times.isNull(row)) {
        result.setNull(row);
        continue;
      }
      long nanos = times.getLong(row);
      if (nanos == INFINITY || nanos <= -INFINITY) {
        throw EngineErrors.ENGINE_FAILURE.of("a timestamp needs more than 64 bits");
      }
      long seconds = Math.floorDiv(nanos, NANOS_PER_SECOND);
      result.setTime(row, zone.toLocal(seconds), (int) (nanos - seconds * NANOS_PER_SECOND));
    }
  }
}
