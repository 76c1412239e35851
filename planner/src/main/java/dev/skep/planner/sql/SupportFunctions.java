package dev.skep.planner.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Vector;
import dev.skep.functions.Argument;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.Code;
import dev.skep.functions.Kernel;
import dev.skep.functions.RowGenerator;
import dev.skep.functions.Signature;
import dev.skep.storage.bucket.Buckets;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Java functions for parts of a plan that are no call. No name of a user's function has a blank.
 */
public final class SupportFunctions {
  private SupportFunctions() {}

  /** A nested constant, which an engine asks for once. */
  public static BoundScalar constant(Type type, Object value) {
    Code<Kernel> kernels =
        () ->
            (arguments, result) -> {
              for (int row = 0; row < arguments.rows(); row++) {
                result.set(row, value);
              }
            };
    return new BoundScalar(
        new Signature("a constant", List.of(), List.of(Argument.constant(type, value))),
        type,
        true,
        false,
        kernels);
  }

  /** {@code value IN (constants)}. */
  static BoundScalar membership(Type type, List<@Nullable Object> constants) {
    Signature signature =
        new Signature(
            "one of", List.of(type), List.of(Argument.constant(new ArrayType(type), constants)));
    Code<Kernel> kernels = () -> lookUp(type, constants);
    return new BoundScalar(signature, BOOLEAN, true, true, kernels);
  }

  private static Kernel lookUp(Type type, List<@Nullable Object> constants) {
    // Java's equality tells -0.0 from 0.0, and SQL's does not.
    Set<Object> members =
        type.isFloatingPoint() || type.isNested()
            ? new TreeSet<>(Values::compare)
            : new HashSet<>();
    for (Object constant : constants) {
      if (constant != null) {
        members.add(constant);
      }
    }
    Boolean otherwise = constants.contains(null) ? null : false;
    return (arguments, result) -> {
      Vector values = arguments.column(0);
      for (int row = 0; row < arguments.rows(); row++) {
        Object value = values.get(row);
        if (value == null) {
          result.setNull(row);
        } else {
          result.set(row, members.contains(value) ? Boolean.TRUE : otherwise);
        }
      }
    };
  }

  /** The number of the bucket of its arguments. */
  public static BoundScalar bucketOf(List<Type> keys, Buckets buckets, ZoneId zone) {
    List<Integer> positions = IntStream.range(0, keys.size()).boxed().toList();
    Code<Kernel> kernels =
        () ->
            (arguments, result) -> {
              for (int row = 0; row < arguments.rows(); row++) {
                result.setLong(row, buckets.of(arguments, positions, row, zone));
              }
            };
    List<Argument> constants =
        List.of(
            Argument.constant(INT, buckets.count()),
            Argument.constant(INT, buckets.version().ordinal()));
    return new BoundScalar(new Signature("bucket", keys, constants), INT, true, false, kernels);
  }

  /** A decimal sum divided by its count. */
  static BoundScalar mean(DecimalType total, DecimalType type) {
    Code<Kernel> kernels =
        () ->
            (arguments, result) -> {
              for (int row = 0; row < arguments.rows(); row++) {
                BigDecimal sum = (BigDecimal) arguments.column(0).get(row);
                result.set(
                    row,
                    sum == null
                        ? null
                        : type.fit(
                            sum.divide(
                                BigDecimal.valueOf(arguments.column(1).getLong(row)),
                                type.scale(),
                                RoundingMode.HALF_UP)));
              }
            };
    return new BoundScalar(
        new Signature("the mean", List.of(total, BIGINT)), type, true, true, kernels);
  }

  /** The array of a table function's rows, as {@link Dialect#generate} has them. */
  public static BoundScalar rowsOf(BoundTableFunction function, boolean outer, boolean numbered) {
    List<Field> members = new ArrayList<>(function.output());
    if (numbered) {
      members.add(new Field("position", BIGINT));
    }
    Code<Kernel> kernels =
        () -> {
          RowGenerator generator = function.newGenerator();
          return (arguments, result) -> {
            for (int row = 0; row < arguments.rows(); row++) {
              List<StructValue> rows = generator.rows(arguments.row(row));
              if (outer && rows.isEmpty()) {
                result.set(row, Collections.singletonList(null));
              } else {
                result.set(row, numbered ? number(rows) : rows);
              }
            }
          };
        };
    Signature own = function.signature();
    Signature signature =
        new Signature(
            (outer ? "outer rows of " : "rows of ") + own.name(),
            own.parameterTypes(),
            own.constants());
    return new BoundScalar(signature, new ArrayType(new StructType(members)), true, false, kernels);
  }

  private static List<StructValue> number(List<StructValue> rows) {
    List<StructValue> numbered = new ArrayList<>(rows.size());
    for (StructValue row : rows) {
      List<@Nullable Object> fields = new ArrayList<>(row.fields());
      fields.add((long) numbered.size());
      numbered.add(new StructValue(fields));
    }
    return numbered;
  }
}
