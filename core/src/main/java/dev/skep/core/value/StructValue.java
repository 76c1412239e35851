package dev.skep.core.value;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value of a STRUCT: its members in the type's order. Nobody changes the list. */
public record StructValue(List<@Nullable Object> fields) {
  public static StructValue of(@Nullable Object... fields) {
    return new StructValue(Arrays.asList(fields));
  }

  public @Nullable Object get(int index) {
    return fields.get(index);
  }
}
