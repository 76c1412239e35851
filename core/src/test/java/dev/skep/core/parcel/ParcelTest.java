package dev.skep.core.parcel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ParcelTest {
  private record Crate(Type type, Optional<Path> path, List<Object> values, Place place) {}

  private record Place(String name) implements Remade {
    @Override
    public Recipe recipe() {
      return here -> here.get(Place.class);
    }
  }

  private static Object sent(Object contents, Object... surroundings) {
    return Parcel.unpack(
        Parcel.pack(contents),
        ParcelTest.class.getClassLoader(),
        new Surroundings(List.of(surroundings)));
  }

  @Test
  void recordsAreCopiedAndWhatIsRemadeComesFromTheReceiver() {
    Type type = Types.parse("struct<a:map<string,decimal(30,2)>,b:uniontype<timestamp,binary>>");
    List<Object> values =
        Arrays.<Object>asList(
                StructValue.of(
                    MapValue.of(Map.of(Bytes.of("key").slice(1, 3), new BigDecimal("1.50"))),
                    new UnionValue(0, LocalDateTime.MIN)),
                null,
                StructValue.of(null, new UnionValue(1, null)))
            .subList(0, 3);
    Optional<Path> path = Optional.of(Path.of("/a/b"));
    assertThat(sent(new Crate(type, path, values, new Place("driver")), new Place("executor")))
        .isEqualTo(new Crate(type, path, values, new Place("executor")));
  }

  @Test
  void aFailureKeepsItsCodeAndTheTextOfItsCause() {
    SkepException copy =
        (SkepException) sent(ErrorCode.NOT_SUPPORTED.of("this").causedBy(new IOException("why")));
    assertThat(copy.code()).isEqualTo(ErrorCode.NOT_SUPPORTED);
    assertThat(copy)
        .hasMessage("Skep does not support this")
        .cause()
        .hasMessageContaining("IOException: why");
  }
}
