package dev.skep.core.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.HeapVector;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected numbers are what Hive 4.0.1's {@code hash} and {@code murmur_hash} give. */
class HashVersionTest {
  static Stream<Arguments> values() {
    return Stream.of(
        arguments("boolean", true, 1, 1),
        arguments("tinyint", (byte) -5, -5, -5),
        arguments("smallint", (short) -5, -5, 932671076),
        arguments("int", -5, -5, -371755554),
        arguments("bigint", -5L, 4, -1904124550),
        arguments("float", 1.5f, 1069547520, -1009260869),
        arguments("double", 1.5, 1073217536, 76905473),
        arguments("string", Bytes.of("héé"), 94143348, 1922978301),
        arguments("string", Bytes.of("abcdé"), -1424391160, -1203680206),
        arguments("char(5)", Bytes.of("ab"), 4066, 398604456),
        arguments("varchar(5)", Bytes.of("ab "), 126078, 1693018518),
        arguments("binary", Bytes.of("abc"), 126145, -885266671),
        arguments("date", LocalDate.parse("2020-03-04"), 18325, -186840586),
        arguments("timestamp", LocalDateTime.parse("2020-03-04T01:02:03"), -677920894, 1623944775),
        arguments(
            "timestamp", LocalDateTime.parse("2020-03-04T01:02:03.12"), -793726590, -159391138),
        arguments(
            "timestamp",
            LocalDateTime.parse("1920-03-04T01:02:03.123456789"),
            801814455,
            1548624642),
        arguments(
            "timestamp", LocalDateTime.parse("2120-03-04T01:02:03"), -2036486142, -1394581368),
        arguments(
            "timestamp with local time zone",
            Instant.parse("2020-03-04T01:02:03.12Z"),
            -886650869,
            -159391138),
        arguments("decimal(10,3)", new BigDecimal("12.500"), 3876, -939488976),
        arguments("decimal(30,3)", new BigDecimal("-1200.000"), -37200, 1903733499),
        arguments("decimal(10,3)", new BigDecimal("0.000"), 0, 500407381),
        arguments("interval_year_month", Period.ofMonths(14), 14, -2020042701),
        arguments("interval_day_time", Duration.parse("P1DT2H3M4.5S"), 503493281, 1242996595),
        arguments("array<int>", List.of(1, 2), 33, 2051117767),
        arguments("map<string,int>", MapValue.of(Map.of(Bytes.of("a"), 1)), 96, 1086686555),
        arguments("struct<a:int,b:string>", StructValue.of(1, Bytes.of("a")), 128, -907245731),
        arguments("uniontype<int,string>", new UnionValue(1, Bytes.of("a")), 97, 1086686554),
        arguments("timestamp", LocalDateTime.parse("1012-04-13T11:31:07.5"), -529858882, 273297668),
        arguments("int", null, 0, 0));
  }

  @ParameterizedTest
  @MethodSource("values")
  void agreesWithHive(String type, @Nullable Object value, int javaHash, int murmurHash) {
    Batch batch = new Batch(List.of(HeapVector.of(Types.parse(type), value)), 1);

    assertThat(HashVersion.JAVA.hash(batch, List.of(0), 0, ZoneOffset.UTC)).isEqualTo(javaHash);
    assertThat(HashVersion.MURMUR.hash(batch, List.of(0), 0, ZoneOffset.UTC)).isEqualTo(murmurHash);
  }
}
