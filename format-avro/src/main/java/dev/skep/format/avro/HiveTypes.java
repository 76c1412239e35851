package dev.skep.format.avro;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.UnionType;
import dev.skep.core.type.VarcharType;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.avro.Schema;

/**
 * The Hive types of Avro's schemas. One that Hive refuses is an {@link IllegalArgumentException}.
 */
final class HiveTypes {
  static final String LOGICAL_TYPE = "logicalType";

  private HiveTypes() {}

  static List<Field> fields(Schema record) {
    checkArgument(
        record.getType() == Schema.Type.RECORD, "it must be a record, not %s", record.getType());
    return ((StructType) of(record)).fields();
  }

  static Type of(Schema schema) {
    return of(schema, Set.of());
  }

  /** The branches of a union that are not null, or a schema that is no union. */
  static List<Schema> alternatives(Schema schema) {
    return schema.isUnion()
        ? schema.getTypes().stream().filter(branch -> branch.getType() != Schema.Type.NULL).toList()
        : List.of(schema);
  }

  /** Whether a schema stands for a UNIONTYPE, and not merely for a value that may be NULL. */
  static boolean isUnionType(Schema schema) {
    return schema.isUnion() && !(schema.getTypes().size() == 2 && alternatives(schema).size() == 1);
  }

  static String logicalType(Schema schema) {
    return Strings.nullToEmpty(schema.getProp(LOGICAL_TYPE)).toLowerCase(Locale.ROOT);
  }

  /** A whole number among a schema's properties, which old files give as text. */
  static int number(Schema schema, String property) {
    Object value = requireNonNullElse(schema.getObjectProp(property), 0);
    Integer number = Ints.tryParse(value.toString());
    if (number == null) {
      throw new IllegalArgumentException(property + " must be a whole number, not " + value);
    }
    return number;
  }

  private static Type of(Schema schema, Set<String> enclosing) {
    String logical = logicalType(schema);
    return switch (schema.getType()) {
      case NULL -> PrimitiveType.VOID;
      case BOOLEAN -> PrimitiveType.BOOLEAN;
      case INT -> logical.equals("date") ? PrimitiveType.DATE : PrimitiveType.INT;
      case LONG ->
          logical.equals("timestamp-millis") ? PrimitiveType.TIMESTAMP : PrimitiveType.BIGINT;
      case FLOAT -> PrimitiveType.FLOAT;
      case DOUBLE -> PrimitiveType.DOUBLE;
      case ENUM -> PrimitiveType.STRING;
      case FIXED -> PrimitiveType.BINARY;
      case BYTES ->
          logical.equals("decimal")
              ? new DecimalType(number(schema, "precision"), number(schema, "scale"))
              : PrimitiveType.BINARY;
      case STRING ->
          switch (logical) {
            case "char" -> new CharType(number(schema, "maxLength"));
            case "varchar" -> new VarcharType(number(schema, "maxLength"));
            default -> PrimitiveType.STRING;
          };
      case ARRAY -> new ArrayType(of(schema.getElementType(), enclosing));
      case MAP -> new MapType(PrimitiveType.STRING, of(schema.getValueType(), enclosing));
      case UNION -> {
        List<Type> types =
            alternatives(schema).stream().map(branch -> of(branch, enclosing)).toList();
        yield isUnionType(schema) ? new UnionType(types) : types.getFirst();
      }
      case RECORD -> {
        checkArgument(
            !enclosing.contains(schema.getFullName()),
            "the record %s contains itself",
            schema.getFullName());
        Set<String> inner = Sets.union(enclosing, Set.of(schema.getFullName()));
        yield new StructType(
            schema.getFields().stream()
                .map(
                    field ->
                        new Field(field.name().toLowerCase(Locale.ROOT), of(field.schema(), inner)))
                .toList());
      }
    };
  }
}
