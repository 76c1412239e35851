package dev.skep.functions.table;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.functions.FunctionErrors.FUNCTION_FAILED;
import static java.util.Objects.requireNonNullElse;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import dev.skep.functions.declare.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Table functions that spread the values they are given over rows. */
final class TableFunctions {
  private TableFunctions() {}

  @Table(
      name = "explode",
      doc = "explode(x): a row for each element of an array, or for each key and value of a map.")
  @Example(sql = "explode(array('a', 'b'))", result = "a\nb")
  static BoundTableFunction explode(Call call) {
    return switch (call.requireCount(1).type(0)) {
      case ArrayType(Type element) ->
          call.takingAsGiven()
              .generating(
                  List.of(new Field("col", element)),
                  () ->
                      arguments ->
                          arguments.getFirst() instanceof List<?> elements
                              ? rows(elements.size(), index -> StructValue.of(elements.get(index)))
                              : List.of());
      case MapType(Type key, Type value) ->
          call.takingAsGiven()
              .generating(
                  List.of(new Field("key", key), new Field("value", value)),
                  () ->
                      arguments ->
                          arguments.getFirst() instanceof MapValue map
                              ? rows(
                                  map.size(),
                                  index ->
                                      StructValue.of(
                                          map.keys().get(index), map.values().get(index)))
                              : List.of());
      default -> throw call.wrongType(0, "an array or a map");
    };
  }

  @Table(
      name = "posexplode",
      doc = "posexplode(a): a row for each element of an array, after its position from 0.")
  @Example(sql = "posexplode(array('a', 'b'))", result = "0\ta\n1\tb")
  static BoundTableFunction posexplode(Call call) {
    if (!(call.requireCount(1).type(0) instanceof ArrayType(Type element))) {
      throw call.wrongType(0, "an array");
    }
    return call.takingAsGiven()
        .generating(
            List.of(new Field("pos", INT), new Field("val", element)),
            () ->
                arguments ->
                    arguments.getFirst() instanceof List<?> elements
                        ? rows(elements.size(), index -> StructValue.of(index, elements.get(index)))
                        : List.of());
  }

  @Table(
      name = "inline",
      doc = "inline(a): a row for each struct of an array, with a column for each member.")
  @Example(sql = "inline(array(struct(1, 'a'), struct(2, 'b')))", result = "1\ta\n2\tb")
  static BoundTableFunction inline(Call call) {
    if (!(call.requireCount(1).type(0) instanceof ArrayType(StructType(List<Field> fields)))) {
      throw call.wrongType(0, "an array of structs");
    }
    StructValue nulls = StructValue.of(new Object[fields.size()]);
    return call.takingAsGiven()
        .generating(
            fields,
            () ->
                arguments ->
                    arguments.getFirst() instanceof List<?> elements
                        ? rows(
                            elements.size(),
                            index ->
                                elements.get(index) instanceof StructValue struct ? struct : nulls)
                        : List.of());
  }

  @Table(
      name = "stack",
      doc =
          "stack(n, a, ...): the values laid out in n rows, one row after the other. NULLs fill what is left.")
  @Example(sql = "stack(2, 'a', 1, 'b', 2)", result = "a\t1\nb\t2")
  static BoundTableFunction stack(Call call) {
    if (call.requireCount(2, Call.MANY).type(0) != INT) {
      throw call.wrongType(0, "int");
    }
    if (!(call.constant(0) instanceof Integer count) || count < 1) {
      throw call.wrongArguments("needs at least one row");
    }
    int width = Math.ceilDiv(call.size() - 1, count);
    List<Type> types = new ArrayList<>(Collections.nCopies(width, VOID));
    for (int position = 1; position < call.size(); position++) {
      Type earlier = types.get((position - 1) % width);
      if (earlier == VOID) {
        types.set((position - 1) % width, call.type(position));
      } else if (call.type(position) != VOID && !call.type(position).equals(earlier)) {
        throw call.wrongType(position, earlier + ", like the values above it");
      }
    }
    return call.takingAsGiven()
        .generating(
            numbered(types),
            () ->
                arguments ->
                    rows(
                        count,
                        row -> {
                          List<@Nullable Object> values = new ArrayList<>(width);
                          for (int position = 1 + row * width; values.size() < width; position++) {
                            values.add(
                                position < arguments.size() ? arguments.get(position) : null);
                          }
                          return new StructValue(values);
                        }));
  }

  @Table(
      name = "replicate_rows",
      doc =
          "replicate_rows(n, a, ...): n copies of a row that holds all the arguments. n is a bigint.")
  @Example(sql = "replicate_rows(2L, 'a')", result = "2\ta\n2\ta")
  static BoundTableFunction replicateRows(Call call) {
    if (call.requireCount(2, Call.MANY).type(0) != BIGINT) {
      throw call.wrongType(0, "bigint");
    }
    return call.takingAsGiven()
        .generating(
            numbered(call.types()),
            () ->
                arguments -> {
                  if (arguments.getFirst() instanceof Long count && count <= Integer.MAX_VALUE) {
                    return Collections.nCopies(
                        (int) Math.max(count, 0), StructValue.of(arguments.toArray()));
                  }
                  throw FUNCTION_FAILED.of(
                      "replicate_rows cannot make "
                          + requireNonNullElse(arguments.getFirst(), "NULL")
                          + " copies of a row");
                });
  }

  private static List<Field> numbered(List<Type> types) {
    return IntStream.range(0, types.size())
        .mapToObj(index -> new Field("col" + index, types.get(index)))
        .toList();
  }

  private static List<StructValue> rows(int count, IntFunction<StructValue> row) {
    List<StructValue> rows = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      rows.add(row.apply(index));
    }
    return rows;
  }
}
