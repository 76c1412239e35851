package dev.skep.testsupport;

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
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Seeded values of any type, of which about half are NULL or at an edge. A subclass may narrow
 * them.
 */
public class RandomValues {
  private static final long FIRST_DAY = LocalDate.of(0, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
  private static final double[] EDGE_DOUBLES = {
    0.0,
    -0.0,
    1,
    -1,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.MAX_VALUE,
    Double.MIN_VALUE,
    Float.MAX_VALUE,
    Float.MIN_VALUE
  };
  private static final String[] PIECES = {
    "a", "B", " ", "'", "\"", "\\", "\\x41", "%", "_", "\0", "\n", "é", "中", "\uD83D\uDE00", "; --"
  };

  protected final Random random;

  public RandomValues(long seed) {
    random = new Random(seed);
  }

  public List<@Nullable Object> row(List<Type> types) {
    return types.stream().<@Nullable Object>map(this::next).toList();
  }

  public List<List<@Nullable Object>> rows(List<Type> types, int count) {
    return IntStream.range(0, count).mapToObj(_ -> row(types)).toList();
  }

  public @Nullable Object next(Type type) {
    if (random.nextInt(8) == 0) {
      return null;
    }
    return switch (type.kind()) {
      case VOID -> null;
      case BOOLEAN -> random.nextBoolean();
      case TINYINT -> (byte) integer(Byte.SIZE);
      case SMALLINT -> (short) integer(Short.SIZE);
      case INT -> (int) integer(Integer.SIZE);
      case BIGINT -> integer(Long.SIZE);
      case FLOAT -> (float) floating();
      case DOUBLE -> floating();
      case DECIMAL -> decimal((DecimalType) type);
      case STRING, BINARY -> random.nextInt(4) == 0 ? anyBytes() : text();
      case VARCHAR -> Utf8Text.toVarchar(text(), ((VarcharType) type).length());
      case CHAR -> Utf8Text.toChar(text(), ((CharType) type).length());
      case DATE -> LocalDate.ofEpochDay(day());
      case TIMESTAMP -> LocalDateTime.ofEpochSecond(second(), nanos(), ZoneOffset.UTC);
      case TIMESTAMP_LOCAL_TZ -> Instant.ofEpochSecond(second(), nanos());
      case INTERVAL_YEAR_MONTH -> Period.ofMonths((int) integer(Short.SIZE));
      case INTERVAL_DAY_TIME -> Duration.ofSeconds(second(), nanos());
      case ARRAY -> list(type.children().getFirst(), random.nextInt(4));
      case MAP -> map(type.children(), random.nextInt(4));
      case STRUCT -> new StructValue(row(type.children()));
      case UNION -> union(type.children());
    };
  }

  private long integer(int bits) {
    long least = Long.MIN_VALUE >> (Long.SIZE - bits);
    return switch (random.nextInt(6)) {
      case 0 -> least + random.nextInt(2);
      case 1 -> ~least - random.nextInt(2);
      case 2, 3 -> random.nextInt(-2, 3);
      default -> random.nextLong() >> (Long.SIZE - 1 - random.nextInt(bits));
    };
  }

  private double floating() {
    return random.nextBoolean()
        ? EDGE_DOUBLES[random.nextInt(EDGE_DOUBLES.length)]
        : random.nextGaussian() * Math.pow(10, random.nextInt(-5, 20));
  }

  private BigDecimal decimal(DecimalType type) {
    BigInteger limit = BigInteger.TEN.pow(type.precision());
    BigInteger size =
        switch (random.nextInt(6)) {
          case 0 -> limit.subtract(BigInteger.ONE);
          case 1 -> BigInteger.valueOf(random.nextInt(2));
          case 2 ->
              BigInteger.TEN.pow(random.nextInt(type.precision())).multiply(BigInteger.valueOf(5));
          case 3 -> BigInteger.ONE.shiftLeft(63 + random.nextInt(2)).mod(limit);
          default -> new BigInteger(random.nextInt(1, 128), random).mod(limit);
        };
    return new BigDecimal(random.nextBoolean() ? size : size.negate(), type.scale());
  }

  protected Bytes text() {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(random.nextBoolean() ? 3 : 14); count > 0; count--) {
      text.append(PIECES[random.nextInt(PIECES.length)]);
    }
    return Bytes.of(text.toString());
  }

  /** Some lie in the middle of their array, as those of a file's buffer do. */
  private Bytes anyBytes() {
    byte[] bytes = new byte[40];
    random.nextBytes(bytes);
    return Bytes.wrap(bytes, random.nextInt(21), random.nextInt(20));
  }

  protected long day() {
    return switch (random.nextInt(5)) {
      case 0 -> FIRST_DAY;
      case 1 -> LAST_DAY;
      case 2 -> random.nextInt(-2, 2);
      default -> random.nextLong(FIRST_DAY, LAST_DAY);
    };
  }

  private long second() {
    return day() * 86_400 + (random.nextBoolean() ? 0 : random.nextInt(86_400));
  }

  protected int nanos() {
    return random.nextBoolean() ? 999_999_999 * random.nextInt(2) : random.nextInt(1_000_000_000);
  }

  private List<@Nullable Object> list(Type element, int size) {
    List<@Nullable Object> list = new ArrayList<>();
    while (list.size() < size) {
      list.add(next(element));
    }
    return list;
  }

  protected MapValue map(List<Type> keyAndValue, int size) {
    return new MapValue(list(keyAndValue.getFirst(), size), list(keyAndValue.getLast(), size));
  }

  protected UnionValue union(List<Type> alternatives) {
    int tag = random.nextInt(alternatives.size());
    return new UnionValue(tag, next(alternatives.get(tag)));
  }
}
