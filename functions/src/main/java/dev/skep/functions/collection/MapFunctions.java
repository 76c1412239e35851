package dev.skep.functions.collection;

import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.value.MapValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.List;

/** Functions that read maps. */
final class MapFunctions {
  private MapFunctions() {}

  @Scalar(
      name = "size",
      doc = "size(x): the number of elements of an array or pairs of a map, or -1 for NULL.")
  @Example(sql = "size(array('a', 'b'))", result = "2")
  static BoundScalar size(Call call) {
    Kind kind = call.requireCount(1).type(0).kind();
    if (kind != Kind.ARRAY && kind != Kind.MAP && kind != Kind.VOID) {
      throw call.wrongType(0, "an array or a map");
    }
    return call.takingAsGiven()
        .returning(INT)
        .calledOnNull()
        .boxed(
            arguments ->
                switch (arguments.find(0)) {
                  case List<?> elements -> elements.size();
                  case MapValue map -> map.size();
                  case null, default -> -1;
                });
  }

  @Scalar(name = "map_keys", doc = "map_keys(m): the keys of the map. NULL gives an empty array.")
  @Example(sql = "map_keys(map('a', 1, 'b', 2))", result = "[\"a\",\"b\"]")
  static BoundScalar mapKeys(Call call) {
    return call.takingAsGiven()
        .returning(new ArrayType(mapType(call).key()))
        .calledOnNull()
        .boxed(arguments -> arguments.find(0) instanceof MapValue map ? map.keys() : List.of());
  }

  @Scalar(
      name = "map_values",
      doc = "map_values(m): the values of the map. NULL gives an empty array.")
  @Example(sql = "map_values(map('a', 1, 'b', 2))", result = "[1,2]")
  static BoundScalar mapValues(Call call) {
    return call.takingAsGiven()
        .returning(new ArrayType(mapType(call).value()))
        .calledOnNull()
        .boxed(arguments -> arguments.find(0) instanceof MapValue map ? map.values() : List.of());
  }

  private static MapType mapType(Call call) {
    if (call.requireCount(1).type(0) instanceof MapType type) {
      return type;
    }
    throw call.wrongType(0, "a map");
  }
}
