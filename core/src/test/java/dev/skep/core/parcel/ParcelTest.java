package dev.skep.core.parcel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.value.RandomValues;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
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
    List<Object> values = new RandomValues(1).row(Collections.nCopies(50, type)).subList(1, 40);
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
