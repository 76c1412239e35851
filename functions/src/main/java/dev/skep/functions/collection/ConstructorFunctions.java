package dev.skep.functions.collection;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that build arrays, maps and structs. */
final class ConstructorFunctions {
  private ConstructorFunctions() {}

  @Scalar(name = "array", doc = "array(a, ...): an array of the values, cast to their common type.")
  @Example(sql = "array(1, NULL, 3)", result = "[1,null,3]")
  static BoundScalar array(Call call) {
    Type element = commonType(call, 0, 1);
    return call.takingAll(element)
        .returning(new ArrayType(element))
        .calledOnNull()
        .perRow((arguments, row, result) -> result.set(row, arguments.row(row)));
  }

  @Scalar(
      name = "map",
      doc =
          "map(key, value, ...): a map of the pairs. A key that comes again keeps its first place and its last value.")
  @Example(sql = "map('a', 1, 'b', 2)", result = "{\"a\":1,\"b\":2}")
  static BoundScalar map(Call call) {
    requirePairs(call);
    for (int position = 0; position < call.size(); position += 2) {
      call.require(position, PRIMITIVE);
    }
    MapType type = new MapType(commonType(call, 0, 2), commonType(call, 1, 2));
    List<Type> types =
        IntStream.range(0, call.size())
            .mapToObj(position -> type.children().get(position % 2))
            .toList();
    return call.taking(types)
        .returning(type)
        .calledOnNull()
        .boxed(
            arguments -> {
              Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
              for (int position = 0; position < arguments.size(); position += 2) {
                map.put(arguments.find(position), arguments.find(position + 1));
              }
              return MapValue.of(map);
            });
  }

  /** The common type of every {@code step}th argument. Untyped NULLs alone make strings. */
  private static Type commonType(Call call, int first, int step) {
    boolean hasOtherThanText =
        IntStream.iterate(first, position -> position < call.size(), position -> position + step)
            .mapToObj(call::type)
            .anyMatch(type -> type != VOID && !type.isText());
    Type common = VOID;
    for (int position = first; position < call.size(); position += step) {
      // To Hive a constant CHAR or VARCHAR is a STRING here, and so cuts no number beside it short.
      boolean isString =
          hasOtherThanText && call.isConstant(position) && call.type(position).isText();
      Optional<Type> widened = widen(common, isString ? STRING : call.type(position));
      if (widened.isEmpty()) {
        throw call.wrongType(position, "of a type that goes with " + common);
      }
      common = widened.get();
    }
    return common == VOID ? STRING : common;
  }

  /** Stricter than CASE: Hive casts no array or map here, and renames no member. */
  private static Optional<Type> widen(Type left, Type right) {
    if (left == VOID || right == VOID || left.equals(right)) {
      return Optional.of(left == VOID ? right : left);
    }
    if (left instanceof StructType one && right instanceof StructType other) {
      return memberNames(one).equals(memberNames(other))
          ? Coercion.common(left, right)
          : Optional.empty();
    }
    if (left.isNested() || right.isNested()) {
      return Optional.empty();
    }
    return Coercion.common(left, right);
  }

  private static List<String> memberNames(StructType type) {
    return type.fields().stream().map(field -> field.name().toLowerCase(Locale.ROOT)).toList();
  }

  private static void requirePairs(Call call) {
    if (call.size() % 2 != 0) {
      throw FunctionErrors.WRONG_ARGUMENT_COUNT.of(
          call.name() + " takes an even number of arguments, not " + call.size());
    }
  }

  @Scalar(
      name = "struct",
      doc = "struct(a, ...): a struct of the values, whose members are named col1, col2 and so on.")
  @Example(sql = "struct(1, 'a')", result = "{\"col1\":1,\"col2\":\"a\"}")
  static BoundScalar struct(Call call) {
    List<Field> fields =
        IntStream.range(0, call.size())
            .mapToObj(position -> new Field("col" + (position + 1), call.type(position)))
            .toList();
    return call.takingAsGiven()
        .returning(new StructType(fields))
        .calledOnNull()
        .perRow((arguments, row, result) -> result.set(row, new StructValue(arguments.row(row))));
  }

  @Scalar(
      name = "named_struct",
      doc = "named_struct(name, value, ...): a struct of the values, under constant names.")
  @Example(sql = "named_struct('id', 7, 'city', 'Oslo')", result = "{\"id\":7,\"city\":\"Oslo\"}")
  static BoundScalar namedStruct(Call call) {
    requirePairs(call);
    List<Field> fields = new ArrayList<>();
    for (int position = 0; position < call.size(); position += 2) {
      if (!(call.require(position, PRIMITIVE).constant(position, STRING) instanceof Bytes name)) {
        throw call.wrongArguments("takes no NULL for a name");
      }
      fields.add(new Field(name.toString().toLowerCase(Locale.ROOT), call.type(position + 1)));
    }
    return call.takingAsGiven()
        .returning(new StructType(fields))
        .calledOnNull()
        .boxed(
            arguments -> {
              List<@Nullable Object> values = new ArrayList<>(fields.size());
              for (int position = 1; position < arguments.size(); position += 2) {
                values.add(arguments.find(position));
              }
              return new StructValue(values);
            });
  }
}
