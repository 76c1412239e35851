package dev.skep.testing.formats;

import dev.skep.core.text.Utf8Text;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Seeded values of any type, often NULL, repeated or at an edge. */
final class RandomValues {
  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final List<String> TEXTS =
      List.of("", " ", "a", "ab ", "\\N", "a,b\t\n", "héllo", "数据😀");
  private static final List<Double> DOUBLES =
      List.of(0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE);

  private final Random random;
  private final int nanosUnit;

  /** Timestamps are multiples of the given number of nanoseconds. */
  RandomValues(long seed, int nanosUnit) {
    this.random = new Random(seed);
    this.nanosUnit = nanosUnit;
  }

  List<List<@Nullable Object>> rows(List<Type> types, int count) {
    return Stream.generate(() -> values(types)).limit(count).toList();
  }

  private List<@Nullable Object> values(List<Type> types) {
    return types.stream().map(type -> random.nextInt(6) == 0 ? null : present(type)).toList();
  }

  private Object present(Type type) {
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case TINYINT -> (byte) integer(Byte.SIZE);
      case SMALLINT -> (short) integer(Short.SIZE);
      case INT -> (int) integer(Integer.SIZE);
      case BIGINT -> integer(Long.SIZE);
      case FLOAT -> (float) floating();
      case DOUBLE -> floating();
      case DECIMAL -> decimal((DecimalType) type);
      case STRING, BINARY -> random.nextBoolean() ? text() : bytes();
      case VARCHAR -> Utf8Text.toVarchar(text(), ((VarcharType) type).length());
      case CHAR -> Utf8Text.toChar(text(), ((CharType) type).length());
      case DATE -> date();
      case TIMESTAMP -> timestamp();
      case TIMESTAMP_LOCAL_TZ -> timestamp().toInstant(ZoneOffset.UTC);
      case ARRAY -> values(Collections.nCopies(random.nextInt(4), type.children().getFirst()));
      case MAP -> {
        List<@Nullable Object> keys =
            Stream.<@Nullable Object>generate(() -> present(type.children().getFirst()))
                .limit(random.nextInt(4))
                .distinct()
                .toList();
        yield new MapValue(
            keys, values(Collections.nCopies(keys.size(), type.children().getLast())));
      }
      case STRUCT -> new StructValue(values(type.children()));
      case UNION -> {
        int tag = random.nextInt(type.children().size());
        yield new UnionValue(tag, present(type.children().get(tag)));
      }
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME ->
          throw new IllegalArgumentException("no file holds " + type);
    };
  }

  private long integer(int bits) {
    return switch (random.nextInt(5)) {
      case 0 -> 1L << (bits - 1);
      case 1 -> (1L << (bits - 1)) - 1;
      case 2 -> random.nextInt(3) - 1;
      default -> random.nextLong();
    };
  }

  private double floating() {
    return random.nextInt(4) == 0
        ? DOUBLES.get(random.nextInt(DOUBLES.size()))
        : random.nextGaussian() * 1e6;
  }

  private BigDecimal decimal(DecimalType type) {
    BigInteger limit = BigInteger.TEN.pow(type.precision());
    BigInteger unscaled =
        random.nextInt(8) == 0
            ? limit.subtract(BigInteger.ONE)
            : new BigInteger(random.nextInt(128), random).mod(limit);
    return new BigDecimal(random.nextBoolean() ? unscaled : unscaled.negate(), type.scale());
  }

  private Bytes text() {
    return Bytes.of(TEXTS.get(random.nextInt(TEXTS.size())));
  }

  private Bytes bytes() {
    byte[] bytes = new byte[random.nextInt(20)];
    random.nextBytes(bytes);
    return Bytes.wrap(bytes);
  }

  /** Not in 1582, since Hive's usual calendar lacks ten of its days. */
  private LocalDate date() {
    LocalDate date = LocalDate.ofEpochDay(random.nextLong(FIRST_DAY, LAST_DAY + 1));
    return date.getYear() == 1582 ? LocalDate.EPOCH : date;
  }

  private LocalDateTime timestamp() {
    return date()
        .atStartOfDay()
        .plusNanos(random.nextLong(Duration.ofDays(1).toNanos()) / nanosUnit * nanosUnit);
  }
}
