package dev.skep.functions.cast;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.functions.FunctionContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Casts between nested types of one shape, child by child. */
final class ToNested {
  private final List<UnaryOperator<@Nullable Object>> children = new ArrayList<>();

  private ToNested(Type from, Type to, FunctionContext context) {
    for (int index = 0; index < from.children().size(); index++) {
      children.add(
          Conversions.boxed(from.children().get(index), to.children().get(index), context));
    }
  }

  static Conversion create(Type from, Type to, FunctionContext context) {
    ToNested cast = new ToNested(from, to, context);
    return (source, row, result) -> result.set(row, cast.convert(requireNonNull(source.get(row))));
  }

  private Object convert(Object value) {
    return switch (value) {
      case MapValue map -> new MapValue(convertAll(map.keys(), 0), convertAll(map.values(), 1));
      case UnionValue union ->
          new UnionValue(union.tag(), children.get(union.tag()).apply(union.value()));
      case StructValue struct -> {
        List<@Nullable Object> fields = new ArrayList<>(children.size());
        for (int index = 0; index < children.size(); index++) {
          fields.add(children.get(index).apply(struct.get(index)));
        }
        yield new StructValue(fields);
      }
      default -> convertAll((List<?>) value, 0);
    };
  }

  private List<@Nullable Object> convertAll(List<? extends @Nullable Object> values, int child) {
    List<@Nullable Object> converted = new ArrayList<>(values.size());
    for (Object value : values) {
      converted.add(children.get(child).apply(value));
    }
    return converted;
  }
}
