package dev.skep.format.orc;

import com.google.common.collect.Streams;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.core.type.UnionType;
import dev.skep.core.type.VarcharType;
import java.util.List;
import org.apache.orc.TypeDescription;

/** Hive's types as ORC's, and back. */
final class OrcTypes {
  private OrcTypes() {}

  static TypeDescription describe(Type type) {
    return switch (type) {
      case PrimitiveType primitive -> describe(primitive);
      case DecimalType decimal ->
          TypeDescription.createDecimal()
              .withScale(decimal.scale())
              .withPrecision(decimal.precision());
      case CharType text -> TypeDescription.createChar().withMaxLength(text.length());
      case VarcharType text -> TypeDescription.createVarchar().withMaxLength(text.length());
      case ArrayType array -> TypeDescription.createList(describe(array.element()));
      case MapType map -> TypeDescription.createMap(describe(map.key()), describe(map.value()));
      case StructType struct -> {
        TypeDescription description = TypeDescription.createStruct();
        struct
            .fields()
            .forEach(field -> description.addField(field.name(), describe(field.type())));
        yield description;
      }
      case UnionType union -> {
        TypeDescription description = TypeDescription.createUnion();
        union
            .alternatives()
            .forEach(alternative -> description.addUnionChild(describe(alternative)));
        yield description;
      }
    };
  }

  private static TypeDescription describe(PrimitiveType type) {
    return switch (type) {
      case BOOLEAN -> TypeDescription.createBoolean();
      case TINYINT -> TypeDescription.createByte();
      case SMALLINT -> TypeDescription.createShort();
      case INT -> TypeDescription.createInt();
      case BIGINT -> TypeDescription.createLong();
      case FLOAT -> TypeDescription.createFloat();
      case DOUBLE -> TypeDescription.createDouble();
      case STRING -> TypeDescription.createString();
      case BINARY -> TypeDescription.createBinary();
      case DATE -> TypeDescription.createDate();
      case TIMESTAMP -> TypeDescription.createTimestamp();
      case TIMESTAMP_LOCAL_TZ -> TypeDescription.createTimestampInstant();
      case VOID, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME ->
          throw ErrorCode.NOT_SUPPORTED.of("the type " + type + " in ORC files");
    };
  }

  static List<Field> fields(TypeDescription struct) {
    return Streams.zip(
            struct.getFieldNames().stream(),
            struct.getChildren().stream(),
            (name, child) -> new Field(name, typeOf(child)))
        .toList();
  }

  private static Type typeOf(TypeDescription type) {
    List<TypeDescription> children = type.getChildren();
    return switch (type.getCategory()) {
      case LIST -> new ArrayType(typeOf(children.getFirst()));
      case MAP -> new MapType(typeOf(children.getFirst()), typeOf(children.getLast()));
      case STRUCT -> new StructType(fields(type));
      case UNION -> new UnionType(children.stream().map(OrcTypes::typeOf).toList());
      case Geometry, Geography -> PrimitiveType.BINARY;
      default -> Types.parse(type.toString());
    };
  }
}
