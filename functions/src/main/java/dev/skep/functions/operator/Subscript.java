package dev.skep.functions.operator;

import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Parameters;
import dev.skep.functions.declare.Scalar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subscript of arrays and maps. */
final class Subscript {
  private Subscript() {}

  @Scalar(
      name = "index",
      doc =
          "`a[i]`: an array's element, counted from 0, or a map's value for a key. NULL if there is none.")
  @Example(sql = "array('a', 'b')[1]", result = "b")
  @Example(sql = "map('a', 1)['z']", result = "NULL")
  static BoundScalar index(Call call) {
    return switch (call.requireCount(2).type(0)) {
      case ArrayType array ->
          taking(call, INT)
              .returning(array.element())
              .boxed(arguments -> element(arguments.getList(0), arguments.getLong(1)));
      case MapType map ->
          taking(call, map.key())
              .returning(map.value())
              .boxed(arguments -> value((MapValue) arguments.get(0), arguments.get(1)));
      default -> throw call.wrongType(0, "an array or a map");
    };
  }

  private static Parameters taking(Call call, Type subscript) {
    if (!Coercion.isImplicit(call.type(1), subscript)) {
      throw call.wrongType(1, subscript.toString());
    }
    return call.taking(call.type(0), subscript);
  }

  private static @Nullable Object element(List<? extends @Nullable Object> elements, long index) {
    return index >= 0 && index < elements.size() ? elements.get((int) index) : null;
  }

  private static @Nullable Object value(MapValue map, Object key) {
    int index = map.keys().indexOf(key);
    return index < 0 ? null : map.values().get(index);
  }
}
