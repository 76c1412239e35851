package dev.skep.format.parquet;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.EnumLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.JsonLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.ListLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.MapLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.StringLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.Type.Repetition;

/** What the fields of a file's schema mean in Hive's types. */
final class StoredTypes {
  private StoredTypes() {}

  /** The type that holds a field's values. Byte arrays with no annotation get the given one. */
  static Type infer(org.apache.parquet.schema.Type field, Type plainBytes) {
    Type type = inferOne(field, plainBytes);
    return field.isRepetition(Repetition.REPEATED) ? new ArrayType(type) : type;
  }

  private static Type inferOne(org.apache.parquet.schema.Type field, Type plainBytes) {
    if (field.isPrimitive()) {
      return ofLeaf(field.asPrimitiveType(), plainBytes);
    }
    GroupType group = field.asGroupType();
    return switch (group.getLogicalTypeAnnotation()) {
      case ListLogicalTypeAnnotation _ ->
          new ArrayType(
              wrapsElement(group)
                  ? infer(group.getType(0).asGroupType().getType(0), plainBytes)
                  : inferOne(group.getType(0), plainBytes));
      case MapLogicalTypeAnnotation _, MapKeyValueTypeAnnotation _ -> {
        GroupType entry = group.getType(0).asGroupType();
        yield new MapType(infer(entry.getType(0), plainBytes), infer(entry.getType(1), plainBytes));
      }
      case null, default ->
          new StructType(
              group.getFields().stream()
                  .map(member -> new Field(member.getName(), infer(member, plainBytes)))
                  .toList());
    };
  }

  static Type ofLeaf(org.apache.parquet.schema.PrimitiveType leaf, Type plainBytes) {
    return switch (leaf.getLogicalTypeAnnotation()) {
      case DecimalLogicalTypeAnnotation decimal ->
          new DecimalType(
              Math.min(decimal.getPrecision(), DecimalType.MAX_PRECISION),
              Math.min(decimal.getScale(), DecimalType.MAX_PRECISION));
      case DateLogicalTypeAnnotation _ -> PrimitiveType.DATE;
      case TimestampLogicalTypeAnnotation _ -> PrimitiveType.TIMESTAMP;
      case StringLogicalTypeAnnotation _,
          EnumLogicalTypeAnnotation _,
          JsonLogicalTypeAnnotation _ ->
          PrimitiveType.STRING;
      case IntLogicalTypeAnnotation integer
          when integer.isSigned() && integer.getBitWidth() == Byte.SIZE ->
          PrimitiveType.TINYINT;
      case IntLogicalTypeAnnotation integer
          when integer.isSigned() && integer.getBitWidth() == Short.SIZE ->
          PrimitiveType.SMALLINT;
      case null, default ->
          switch (leaf.getPrimitiveTypeName()) {
            case BOOLEAN -> PrimitiveType.BOOLEAN;
            case INT32 -> PrimitiveType.INT;
            case INT64 -> PrimitiveType.BIGINT;
            case INT96 -> PrimitiveType.TIMESTAMP;
            case FLOAT -> PrimitiveType.FLOAT;
            case DOUBLE -> PrimitiveType.DOUBLE;
            case BINARY -> plainBytes;
            case FIXED_LEN_BYTE_ARRAY -> PrimitiveType.BINARY;
          };
    };
  }

  /**
   * Whether a list's repeated field only wraps the element, by the specification's rules for old
   * files.
   */
  static boolean wrapsElement(GroupType list) {
    org.apache.parquet.schema.Type repeated = list.getType(0);
    return !repeated.isPrimitive()
        && repeated.asGroupType().getFieldCount() == 1
        && !repeated.getName().equals("array")
        && !repeated.getName().equals(list.getName() + "_tuple");
  }

  /** Whether the field has one value, or none, for each row. */
  static boolean isFlat(org.apache.parquet.schema.Type field) {
    return field.isPrimitive() && !field.isRepetition(Repetition.REPEATED);
  }

  static boolean isUnsigned(org.apache.parquet.schema.PrimitiveType leaf) {
    return leaf.getLogicalTypeAnnotation() instanceof IntLogicalTypeAnnotation integer
        && !integer.isSigned();
  }

  /** Whether Hive knows the leaf's annotation, where it passes over one such as TIME or UUID. */
  static boolean isOrdinary(org.apache.parquet.schema.PrimitiveType leaf) {
    return switch (leaf.getLogicalTypeAnnotation()) {
      case null -> true;
      case DecimalLogicalTypeAnnotation decimal ->
          decimal.getPrecision() <= DecimalType.MAX_PRECISION;
      case IntLogicalTypeAnnotation _,
          StringLogicalTypeAnnotation _,
          DateLogicalTypeAnnotation _,
          TimestampLogicalTypeAnnotation _ ->
          true;
      default -> false;
    };
  }
}
