package dev.skep.functions.collection;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static java.util.Objects.requireNonNullElse;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.Coercion;
import dev.skep.functions.FunctionErrors;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Functions that build nested values. */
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
    Type common = VOID;
    for (int position = first; position < call.size(); position += step) {
      Optional<Type> widened = widen(common, call.type(position));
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
    return Coercion.common(left, right)
        .or(
            () ->
                Stream.of(left, right)
                    .filter(
                        text ->
                            text.isText()
                                && Coercion.isImplicit(left, text)
                                && Coercion.isImplicit(right, text))
                    .findFirst());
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
