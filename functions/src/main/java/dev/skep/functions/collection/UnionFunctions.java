package dev.skep.functions.collection;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static java.util.Objects.requireNonNullElse;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Functions that make unions and take them apart. */
final class UnionFunctions {
  private UnionFunctions() {}

  @Scalar(
      name = "create_union",
      doc =
          "create_union(tag, a, ...): a union of the values' types, which holds the value that tag picks, counting from 0.")
  @Example(sql = "create_union(1, 7, 'seven')", result = "{1:\"seven\"}")
  static BoundScalar createUnion(Call call) {
    if (call.requireCount(2, Call.MANY).type(0) != INT) {
      throw call.wrongType(0, "int");
    }
    return call.takingAsGiven()
        .returning(new UnionType(call.types().subList(1, call.size())))
        .calledOnNull()
        .boxed(
            arguments -> {
              if (arguments.find(0) instanceof Integer tag
                  && tag >= 0
                  && tag < arguments.size() - 1) {
                return new UnionValue(tag, arguments.find(tag + 1));
              }
              throw FUNCTION_FAILED.of(
                  "create_union has no value for the tag "
                      + requireNonNullElse(arguments.find(0), "NULL"));
            });
  }

  @Scalar(
      name = "extract_union",
      doc =
          "extract_union(x[, tag]): the value with each union in it turned into a struct, whose members tag_0, tag_1 and so on are NULL but for one. With a constant tag, the value of a union if it has that tag, and otherwise NULL.")
  @Example(
      sql = "extract_union(create_union(1, 7, 'seven'))",
      result = "{\"tag_0\":null,\"tag_1\":\"seven\"}")
  static BoundScalar extractUnion(Call call) {
    Type type = call.requireCount(1, 2).type(0);
    if (call.size() == 2) {
      return extractAlternative(call);
    }
    if (withoutUnions(type).equals(type)) {
      throw call.wrongType(0, "a value with a union in it");
    }
    return call.takingAsGiven()
        .returning(withoutUnions(type))
        .boxed(arguments -> withoutUnions(type, arguments.get(0)));
  }

  private static BoundScalar extractAlternative(Call call) {
    if (!(call.type(0) instanceof UnionType(List<Type> alternatives))) {
      throw call.wrongType(0, "a union");
    }
    if (!(call.constant(1) instanceof Integer tag) || tag < 0 || tag >= alternatives.size()) {
      throw call.wrongArguments("takes a tag from 0 to " + (alternatives.size() - 1));
    }
    return call.takingAsGiven()
        .returning(alternatives.get(tag))
        .boxed(
            arguments ->
                arguments.get(0) instanceof UnionValue union && union.tag() == tag
                    ? union.value()
                    : null);
  }

  private static Type withoutUnions(Type type) {
    return switch (type) {
      case ArrayType(Type element) -> new ArrayType(withoutUnions(element));
      case MapType(Type key, Type value) -> new MapType(key, withoutUnions(value));
      case StructType(List<Field> fields) ->
          new StructType(
              fields.stream()
                  .map(field -> new Field(field.name(), withoutUnions(field.type())))
                  .toList());
      case UnionType(List<Type> alternatives) ->
          new StructType(
              IntStream.range(0, alternatives.size())
                  .mapToObj(tag -> new Field("tag_" + tag, withoutUnions(alternatives.get(tag))))
                  .toList());
      default -> type;
    };
  }

  private static @Nullable Object withoutUnions(Type type, @Nullable Object value) {
    List<Type> children = type.children();
    return switch (value) {
      case List<?> elements ->
          withoutUnions(Collections.nCopies(elements.size(), children.getFirst()), elements);
      case MapValue map ->
          new MapValue(
              map.keys(),
              withoutUnions(Collections.nCopies(map.size(), children.getLast()), map.values()));
      case StructValue struct -> new StructValue(withoutUnions(children, struct.fields()));
      case UnionValue union -> {
        @Nullable Object[] members = new Object[children.size()];
        members[union.tag()] = withoutUnions(children.get(union.tag()), union.value());
        yield StructValue.of(members);
      }
      case null, default -> value;
    };
  }

  private static List<@Nullable Object> withoutUnions(
      List<Type> types, List<? extends @Nullable Object> values) {
    List<@Nullable Object> converted = new ArrayList<>();
    for (int index = 0; index < values.size(); index++) {
      converted.add(withoutUnions(types.get(index), values.get(index)));
    }
    return converted;
  }
}
