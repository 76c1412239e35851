package dev.skep.testing.formats;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.UnionValue;
import dev.skep.testsupport.RandomValues;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Random values that files can hold. */
final class StorableValues extends RandomValues {
  private static final List<String> TEXTS =
      List.of("", " ", "a", "ab ", "\\N", "a,b\t\n", "héllo", "数据😀");

  private final int nanosUnit;

  /** Timestamps are multiples of the given number of nanoseconds. */
  StorableValues(long seed, int nanosUnit) {
    super(seed);
    this.nanosUnit = nanosUnit;
  }

  /** Few and so often repeated, as dictionaries like them. */
  @Override
  protected Bytes text() {
    return Bytes.of(TEXTS.get(random.nextInt(TEXTS.size())));
  }

  /** Hive's usual calendar has no year 0, and lacks ten days of 1582. */
  @Override
  protected long day() {
    long day = super.day();
    int year = LocalDate.ofEpochDay(day).getYear();
    return year == 0 || year == 1582 ? 0 : day;
  }

  @Override
  protected int nanos() {
    return super.nanos() / nanosUnit * nanosUnit;
  }

  @Override
  protected MapValue map(List<Type> keyAndValue, int size) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int entry = 0; entry < size; entry++) {
      map.put(next(keyAndValue.getFirst()), next(keyAndValue.getLast()));
    }
    map.remove(null);
    return MapValue.of(map);
  }

  @Override
  protected UnionValue union(List<Type> alternatives) {
    UnionValue union = super.union(alternatives);
    return union.value() == null ? union(alternatives) : union;
  }
}
