package dev.skep.format.parquet;

import dev.skep.core.vector.WritableVector;
import dev.skep.storage.calendar.HybridCalendar;
import dev.skep.storage.calendar.WriterZone;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Hive's usual timestamp: the nanoseconds of the day in UTC, then the Julian day number. */
final class Int96 {
  static final int BYTES = 12;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long DAY_OF_1970 = 2_440_588;
  private static final int SECONDS_PER_DAY = 86_400;
  private static final int NANOS_PER_SECOND = 1_000_000_000;

  private Int96() {}

  static long nanosOfDay(byte[] array, int offset) {
    return (long) LONGS.get(array, offset);
  }

  /** The old rules change the zone within the hybrid calendar, and the new ones within ours. */
  static void read(byte[] array, int offset, WriterZone zone, WritableVector target, int row) {
    long nanos = nanosOfDay(array, offset);
    long day = (int) INTS.get(array, offset + Long.BYTES) - DAY_OF_1970;
    long utc = day * SECONDS_PER_DAY + Math.floorDiv(nanos, NANOS_PER_SECOND);
    long local =
        zone.isLegacy()
            ? HybridCalendar.secondsToProleptic(zone.toLocal(utc))
            : zone.toLocal(HybridCalendar.secondsToProleptic(utc));
    target.setTime(row, local, Math.floorMod(nanos, NANOS_PER_SECOND));
  }

  static byte[] of(long local, int nanos, WriterZone zone) {
    long utc =
        zone.isLegacy()
            ? zone.toUtc(HybridCalendar.secondsToHybrid(local))
            : HybridCalendar.secondsToHybrid(zone.toUtc(local));
    byte[] array = new byte[BYTES];
    LONGS.set(array, 0, (long) Math.floorMod(utc, SECONDS_PER_DAY) * NANOS_PER_SECOND + nanos);
    INTS.set(array, Long.BYTES, (int) (Math.floorDiv(utc, SECONDS_PER_DAY) + DAY_OF_1970));
    return array;
  }
}
