package dev.skep.functions.collection;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static dev.skep.functions.declare.TypeGroup.INTEGRAL;
import static dev.skep.functions.declare.TypeGroup.PRIMITIVE;
import static dev.skep.functions.declare.TypeGroup.TEXT;

import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Scalar;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Functions that search, sort and combine arrays. Hive casts nothing here: types must be the same.
 */
final class ArrayFunctions {
  private ArrayFunctions() {}

  @Scalar(
      name = "array_contains",
      doc = "array_contains(a, x): whether x is an element of the array. False if either is NULL.")
  @Example(sql = "array_contains(array(1, 2), 2)", result = "true")
  static BoundScalar arrayContains(Call call) {
    requireElement(call);
    if (call.type(1).holds(Kind.MAP)) {
      throw call.wrongArguments("cannot compare values of " + call.type(1));
    }
    return call.takingAsGiven()
        .returning(BOOLEAN)
        .calledOnNull()
        .boxed(
            arguments -> {
              Object wanted = arguments.find(1);
              return wanted != null
                  && arguments.find(0) instanceof List<?> elements
                  && elements.stream().anyMatch(element -> Values.compare(element, wanted) == 0);
            });
  }

  @Scalar(
      name = "array_remove",
      doc = "array_remove(a, x): the array without the elements that equal x.")
  @Example(sql = "array_remove(array(1, 2, 1), 1)", result = "[2]")
  static BoundScalar arrayRemove(Call call) {
    requireElement(call);
    return call.takingAsGiven()
        .returning(call.type(0))
        .boxed(
            arguments ->
                arguments.getList(0).stream()
                    .filter(Predicate.isEqual(arguments.get(1)).negate())
                    .toList());
  }

  @Scalar(name = "array_distinct", doc = "array_distinct(a): the array without repeated elements.")
  @Example(sql = "array_distinct(array(2, 1, 2))", result = "[2,1]")
  static BoundScalar arrayDistinct(Call call) {
    elementType(call.requireCount(1));
    return call.takingAsGiven()
        .returning(call.type(0))
        .boxed(arguments -> arguments.getList(0).stream().distinct().toList());
  }

  @Scalar(
      name = "array_union",
      doc = "array_union(a, b): the elements that are in either array, each once.")
  @Example(sql = "array_union(array(1, 2), array(2, 3))", result = "[1,2,3]")
  static BoundScalar arrayUnion(Call call) {
    return combine(call, Set::addAll);
  }

  @Scalar(
      name = "array_intersect",
      doc = "array_intersect(a, b): the elements that are in both arrays, each once.")
  @Example(sql = "array_intersect(array(1, 2), array(2, 3))", result = "[2]")
  static BoundScalar arrayIntersect(Call call) {
    return combine(call, Set::retainAll);
  }

  @Scalar(
      name = "array_except",
      doc = "array_except(a, b): the elements of a that are not in b, each once.")
  @Example(sql = "array_except(array(1, 2), array(2, 3))", result = "[1]")
  static BoundScalar arrayExcept(Call call) {
    return combine(call, Set::removeAll);
  }

  private static BoundScalar combine(
      Call call, BiConsumer<Set<@Nullable Object>, Set<@Nullable Object>> operation) {
    elementType(call.requireCount(2));
    if (!call.type(1).equals(call.type(0))) {
      throw call.wrongType(1, call.type(0).toString());
    }
    return call.takingAsGiven()
        .returning(call.type(0))
        .boxed(
            arguments -> {
              Set<@Nullable Object> elements = new LinkedHashSet<>(arguments.getList(0));
              operation.accept(elements, new LinkedHashSet<>(arguments.getList(1)));
              return new ArrayList<>(elements);
            });
  }

  @Scalar(name = "array_min", doc = "array_min(a): the least element that is not NULL.")
  @Example(sql = "array_min(array(3, NULL, 1))", result = "1")
  static BoundScalar arrayMin(Call call) {
    return first(call, Values::compare);
  }

  @Scalar(name = "array_max", doc = "array_max(a): the greatest element that is not NULL.")
  @Example(sql = "array_max(array(3, NULL, 1))", result = "3")
  static BoundScalar arrayMax(Call call) {
    return first(call, (left, right) -> Values.compare(right, left));
  }

  private static BoundScalar first(Call call, Comparator<Object> order) {
    return call.takingAsGiven()
        .returning(elementType(call.requireCount(1)))
        .boxed(
            arguments ->
                arguments.getList(0).stream().filter(Objects::nonNull).min(order).orElse(null));
  }

  @Scalar(
      name = "array_slice",
      doc =
          "array_slice(a, start, n): n elements from start on, counting from 0. An empty array if there are not so many.")
  @Example(sql = "array_slice(array('a', 'b', 'c'), 1, 2)", result = "[\"b\",\"c\"]")
  static BoundScalar arraySlice(Call call) {
    elementType(call.requireCount(3).require(1, INTEGRAL).require(2, INTEGRAL));
    return call.taking(call.type(0), BIGINT, BIGINT)
        .returning(call.type(0))
        .boxed(
            arguments -> {
              List<? extends @Nullable Object> elements = arguments.getList(0);
              long start = arguments.getLong(1);
              long count = arguments.getLong(2);
              if (start < 0 || count < 0) {
                throw FUNCTION_FAILED.of(
                    "array_slice cannot take " + count + " elements from position " + start);
              }
              return count > elements.size() - start
                  ? List.of()
                  : elements.subList((int) start, (int) (start + count));
            });
  }

  @Scalar(
      name = "array_join",
      doc =
          "array_join(a, separator[, for_null]): the elements as one string. NULLs are left out unless for_null stands in for them. An empty array gives NULL.")
  @Example(sql = "array_join(array(1, NULL, 3), '-', '?')", result = "1-?-3")
  static BoundScalar arrayJoin(Call call) {
    Type element = elementType(call.requireCount(2, 3).require(1, PRIMITIVE).require(2, PRIMITIVE));
    ValuePrinter printer = new ValuePrinter(call.context().timeZone());
    return call.taking(call.type(0), STRING, STRING)
        .returning(STRING)
        .calledOnNull()
        .boxed(
            arguments -> {
              if (!(arguments.find(0) instanceof List<?> elements
                      && arguments.find(1) instanceof Bytes separator)
                  || elements.isEmpty()) {
                return null;
              }
              StringJoiner joined = new StringJoiner(separator.toString());
              for (Object value : elements) {
                if (value != null) {
                  joined.add(
                      value instanceof BigDecimal decimal
                          ? decimal.stripTrailingZeros().toPlainString()
                          : printer.display(element, value));
                } else if (arguments.size() == 3 && arguments.find(2) instanceof Bytes forNull) {
                  joined.add(forNull.toString());
                }
              }
              return Bytes.of(joined.toString());
            });
  }

  @Scalar(name = "sort_array", doc = "sort_array(a): the elements in ascending order, NULL first.")
  @Example(sql = "sort_array(array('b', NULL, 'a'))", result = "[null,\"a\",\"b\"]")
  static BoundScalar sortArray(Call call) {
    if (elementType(call.requireCount(1)) instanceof UnionType) {
      throw call.wrongType(0, "an array of anything but unions");
    }
    return sorted(call, Values::compare);
  }

  @Scalar(
      name = "sort_array_by",
      doc =
          "sort_array_by(a, member, ...[, 'ASC' or 'DESC']): the structs of an array, sorted by the members with these constant names.")
  @Example(
      sql = "sort_array_by(array(named_struct('n', 1), named_struct('n', 2)), 'n', 'DESC')",
      result = "[{\"n\":2},{\"n\":1}]")
  static BoundScalar sortArrayBy(Call call) {
    if (!(elementType(call.requireCount(2, Call.MANY)) instanceof StructType struct)) {
      throw call.wrongType(0, "an array of structs");
    }
    List<String> names = new ArrayList<>();
    for (int position = 1; position < call.size(); position++) {
      names.add(
          String.valueOf(call.require(position, TEXT).constant(position))
              .strip()
              .toLowerCase(Locale.ROOT));
    }
    boolean hasDirection = names.size() > 1 && List.of("asc", "desc").contains(names.getLast());
    int sign = hasDirection && names.removeLast().equals("desc") ? -1 : 1;
    int[] members =
        names.stream()
            .mapToInt(
                name ->
                    struct
                        .indexOf(name)
                        .orElseThrow(
                            () ->
                                call.wrongArguments("finds no member '" + name + "' in " + struct)))
            .toArray();
    return sorted(
        call,
        (left, right) -> {
          int order = 0;
          for (int index = 0; index < members.length && order == 0; index++) {
            order = Values.compare(member(left, members[index]), member(right, members[index]));
          }
          return sign * order;
        });
  }

  private static @Nullable Object member(@Nullable Object struct, int index) {
    return struct instanceof StructValue value ? value.get(index) : null;
  }

  private static BoundScalar sorted(Call call, Comparator<@Nullable Object> order) {
    return call.takingAsGiven()
        .returning(call.type(0))
        .boxed(
            arguments -> {
              List<@Nullable Object> elements = new ArrayList<>(arguments.getList(0));
              elements.sort(order);
              return elements;
            });
  }

  private static Type elementType(Call call) {
    if (call.type(0) instanceof ArrayType(Type element)) {
      return element;
    }
    throw call.wrongType(0, "an array");
  }

  private static void requireElement(Call call) {
    Type element = elementType(call.requireCount(2));
    if (!call.type(1).equals(element)) {
      throw call.wrongType(1, element.toString());
    }
  }
}
