package dev.skep.engine.spark.value;

import static dev.skep.core.type.PrimitiveType.INT;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.UnionValue;
import dev.skep.core.vector.Boxing;
import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.Vector;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.sql.SqlWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.Platform;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/**
 * How Spark holds the values of one Hive type. Text and BINARY are Spark strings, which are any
 * bytes as long as Spark only compares, hashes and copies them. Timestamps and day-time intervals
 * are decimal counts of nanoseconds. A map is an array of (key, value) structs, and a union a
 * struct of its tag and every alternative.
 */
public final class SparkForm {
  /** Enough for the nanoseconds of any {@link Duration}. */
  private static final int TIME_DIGITS = 28;

  private static final int NANO_DIGITS = 9;
  private static final BigInteger NANOS_PER_SECOND = BigInteger.TEN.pow(NANO_DIGITS);

  private final Type type;
  private final List<SparkForm> members;
  private final DataType dataType;

  public SparkForm(Type type) {
    this.type = type;
    members =
        of(
            type.kind() == Kind.UNION
                ? Plans.concat(List.of(INT), type.children())
                : type.children());
    dataType =
        switch (type.kind()) {
          case VOID, BOOLEAN -> DataTypes.BooleanType;
          case TINYINT -> DataTypes.ByteType;
          case SMALLINT -> DataTypes.ShortType;
          case INT, INTERVAL_YEAR_MONTH -> DataTypes.IntegerType;
          case BIGINT -> DataTypes.LongType;
          case FLOAT -> DataTypes.FloatType;
          case DOUBLE -> DataTypes.DoubleType;
          case DECIMAL ->
              DataTypes.createDecimalType(
                  ((DecimalType) type).precision(), ((DecimalType) type).scale());
          case STRING, VARCHAR, CHAR, BINARY -> DataTypes.StringType;
          case DATE -> DataTypes.DateType;
          case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME ->
              DataTypes.createDecimalType(TIME_DIGITS, 0);
          case ARRAY -> DataTypes.createArrayType(members.getFirst().dataType);
          case MAP -> DataTypes.createArrayType(schema(members));
          case STRUCT, UNION -> schema(members);
        };
  }

  public static List<SparkForm> of(List<Type> types) {
    return types.stream().map(SparkForm::new).toList();
  }

  /** The type of a row or struct, whose members are named as the columns of a query are. */
  public static org.apache.spark.sql.types.StructType schema(List<SparkForm> members) {
    return DataTypes.createStructType(
        IntStream.range(0, members.size())
            .mapToObj(
                index ->
                    DataTypes.createStructField(
                        SqlWriter.columnName(index), members.get(index).dataType, true))
            .toList());
  }

  public Type type() {
    return type;
  }

  public DataType dataType() {
    return dataType;
  }

  /** A value in the form that {@link Kind} names, as Spark holds it. */
  public @Nullable Object toSpark(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    return switch (type.kind()) {
      case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE -> value;
      case DECIMAL -> decimal((BigDecimal) value, (DecimalType) type);
      case STRING, VARCHAR, CHAR, BINARY -> {
        Bytes bytes = (Bytes) value;
        yield UTF8String.fromBytes(bytes.array(), bytes.offset(), bytes.length());
      }
      case DATE, INTERVAL_YEAR_MONTH -> (int) HeapVector.of(type, value).getLong(0);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> {
        Vector time = HeapVector.of(type, value);
        BigDecimal nanos =
            BigDecimal.valueOf(time.getSeconds(0))
                .movePointRight(NANO_DIGITS)
                .add(BigDecimal.valueOf(time.getNanos(0)));
        yield Decimal.apply(nanos, TIME_DIGITS, 0);
      }
      case ARRAY -> {
        List<?> elements = (List<?>) value;
        yield array(elements.size(), index -> members.getFirst().toSpark(elements.get(index)));
      }
      case MAP -> {
        MapValue map = (MapValue) value;
        yield array(
            map.size(),
            index -> struct(member -> (member == 0 ? map.keys() : map.values()).get(index)));
      }
      case STRUCT -> struct(((StructValue) value)::get);
      case UNION -> {
        UnionValue union = (UnionValue) value;
        yield struct(
            member ->
                member == 0
                    ? Integer.valueOf(union.tag())
                    : member == union.tag() + 1 ? union.value() : null);
      }
    };
  }

  /** The reverse. The result shares no memory with Spark, which uses its rows again. */
  public @Nullable Object fromSpark(@Nullable Object value) {
    if (value == null) {
      return null;
    }
    return switch (type.kind()) {
      case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, FLOAT, DOUBLE -> value;
      case DECIMAL -> ((Decimal) value).toJavaBigDecimal().setScale(((DecimalType) type).scale());
      case STRING, VARCHAR, CHAR, BINARY -> {
        UTF8String text = (UTF8String) value;
        byte[] bytes = new byte[text.numBytes()];
        text.writeToMemory(bytes, Platform.BYTE_ARRAY_OFFSET);
        yield Bytes.wrap(bytes);
      }
      case DATE, INTERVAL_YEAR_MONTH -> Boxing.ofLong(type, (Integer) value);
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME ->
          time(((Decimal) value).toJavaBigInteger());
      case ARRAY -> {
        ArrayData elements = (ArrayData) value;
        yield list(elements.numElements(), index -> members.getFirst().read(elements, index));
      }
      case MAP -> new MapValue(ofEntries((ArrayData) value, 0), ofEntries((ArrayData) value, 1));
      case STRUCT ->
          new StructValue(
              list(members.size(), index -> members.get(index).read((InternalRow) value, index)));
      case UNION -> {
        InternalRow union = (InternalRow) value;
        int tag = union.getInt(0);
        yield new UnionValue(tag, members.get(tag + 1).read(union, tag + 1));
      }
    };
  }

  /** What {@link #fromSpark} gives for one place in a row or an array. */
  public @Nullable Object read(SpecializedGetters values, int position) {
    return values.isNullAt(position) ? null : fromSpark(values.get(position, dataType));
  }

  private static Decimal decimal(BigDecimal value, DecimalType type) {
    return Decimal.apply(value, type.precision(), type.scale());
  }

  private Object time(BigInteger nanos) {
    if (nanos.bitLength() < Long.SIZE) {
      long second = NANOS_PER_SECOND.longValue();
      return Boxing.ofTime(
          type,
          Math.floorDiv(nanos.longValue(), second),
          (int) Math.floorMod(nanos.longValue(), second));
    }
    BigInteger fraction = nanos.mod(NANOS_PER_SECOND);
    return Boxing.ofTime(
        type, nanos.subtract(fraction).divide(NANOS_PER_SECOND).longValue(), fraction.intValue());
  }

  private List<@Nullable Object> ofEntries(ArrayData entries, int member) {
    return list(
        entries.numElements(),
        index -> members.get(member).read(entries.getStruct(index, 2), member));
  }

  private InternalRow struct(IntFunction<@Nullable Object> values) {
    return new GenericInternalRow(
        list(members.size(), index -> members.get(index).toSpark(values.apply(index))).toArray());
  }

  private static ArrayData array(int size, IntFunction<@Nullable Object> elements) {
    return new GenericArrayData(list(size, elements).toArray());
  }

  private static List<@Nullable Object> list(int size, IntFunction<@Nullable Object> elements) {
    List<@Nullable Object> list = new ArrayList<>(size);
    for (int index = 0; index < size; index++) {
      list.add(elements.apply(index));
    }
    return list;
  }
}
