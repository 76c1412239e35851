package dev.skep.server.thrift;

import static org.apache.hive.service.rpc.thrift.TCLIServiceConstants.CHARACTER_MAXIMUM_LENGTH;
import static org.apache.hive.service.rpc.thrift.TCLIServiceConstants.PRECISION;
import static org.apache.hive.service.rpc.thrift.TCLIServiceConstants.SCALE;
import static org.apache.hive.service.rpc.thrift.TTypeQualifierValue.i32Value;

import dev.skep.core.type.CharType;
import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.type.VarcharType;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TPrimitiveTypeEntry;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeDesc;
import org.apache.hive.service.rpc.thrift.TTypeEntry;
import org.apache.hive.service.rpc.thrift.TTypeId;
import org.apache.hive.service.rpc.thrift.TTypeQualifierValue;
import org.apache.hive.service.rpc.thrift.TTypeQualifiers;
import org.jspecify.annotations.Nullable;

/** Hive's types as Thrift and JDBC describe them. */
final class ColumnTypes {
  private ColumnTypes() {}

  /** As in Hive, even a nested type is a "primitive" entry, and its members are not told. */
  static TTableSchema schema(List<Field> columns, TProtocolVersion version) {
    List<TColumnDesc> described = new ArrayList<>();
    for (Field column : columns) {
      TPrimitiveTypeEntry entry = new TPrimitiveTypeEntry(id(column.type().kind(), version));
      Map<String, TTypeQualifierValue> qualifiers = qualifiers(column.type());
      if (!qualifiers.isEmpty()) {
        entry.setTypeQualifiers(new TTypeQualifiers(qualifiers));
      }
      TTypeDesc type = new TTypeDesc(List.of(TTypeEntry.primitiveEntry(entry)));
      described.add(new TColumnDesc(column.name(), type, described.size() + 1));
    }
    return new TTableSchema(described);
  }

  static String name(Kind kind) {
    return switch (kind) {
      case TIMESTAMP_LOCAL_TZ -> "TIMESTAMP WITH LOCAL TIME ZONE";
      case UNION -> "UNIONTYPE";
      default -> kind.name();
    };
  }

  /** The constant of {@link Types}. */
  static int jdbcType(Kind kind) {
    return switch (kind) {
      case VOID -> Types.NULL;
      case BOOLEAN -> Types.BOOLEAN;
      case TINYINT -> Types.TINYINT;
      case SMALLINT -> Types.SMALLINT;
      case INT -> Types.INTEGER;
      case BIGINT -> Types.BIGINT;
      case FLOAT -> Types.FLOAT;
      case DOUBLE -> Types.DOUBLE;
      case DECIMAL -> Types.DECIMAL;
      case STRING, VARCHAR -> Types.VARCHAR;
      case CHAR -> Types.CHAR;
      case BINARY -> Types.BINARY;
      case DATE -> Types.DATE;
      case TIMESTAMP -> Types.TIMESTAMP;
      case ARRAY -> Types.ARRAY;
      case MAP -> Types.JAVA_OBJECT;
      case STRUCT -> Types.STRUCT;
      case TIMESTAMP_LOCAL_TZ, INTERVAL_YEAR_MONTH, INTERVAL_DAY_TIME, UNION -> Types.OTHER;
    };
  }

  /** The most digits that a number of this kind has, and null for any other kind. */
  static @Nullable Integer precision(Kind kind) {
    return switch (kind) {
      case TINYINT -> 3;
      case SMALLINT -> 5;
      case INT -> 10;
      case BIGINT -> 19;
      case FLOAT -> 7;
      case DOUBLE -> 15;
      case DECIMAL -> DecimalType.MAX_PRECISION;
      default -> null;
    };
  }

  static @Nullable Integer size(Type type) {
    return switch (type.kind()) {
      case DECIMAL -> ((DecimalType) type).precision();
      case CHAR -> ((CharType) type).length();
      case VARCHAR -> ((VarcharType) type).length();
      case STRING, BINARY -> Integer.MAX_VALUE;
      case DATE -> 10;
      case TIMESTAMP -> 29;
      case TIMESTAMP_LOCAL_TZ -> 31;
      default -> precision(type.kind());
    };
  }

  static @Nullable Integer decimalDigits(Type type) {
    return switch (type.kind()) {
      case BOOLEAN, TINYINT, SMALLINT, INT, BIGINT -> 0;
      case FLOAT, DOUBLE -> precision(type.kind());
      case DECIMAL -> ((DecimalType) type).scale();
      case TIMESTAMP -> 9;
      default -> null;
    };
  }

  /**
   * Where Hive names a type on which the client then fails, this says STRING, as the value is text
   * anyway. No client knows unions, and those for Python are older than intervals and time zones.
   */
  private static TTypeId id(Kind kind, TProtocolVersion version) {
    boolean recent = version.compareTo(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V8) >= 0;
    return switch (kind) {
      case UNION -> TTypeId.STRING_TYPE;
      case VOID -> TTypeId.NULL_TYPE;
      case TIMESTAMP_LOCAL_TZ -> recent ? TTypeId.TIMESTAMPLOCALTZ_TYPE : TTypeId.STRING_TYPE;
      case INTERVAL_YEAR_MONTH -> recent ? TTypeId.INTERVAL_YEAR_MONTH_TYPE : TTypeId.STRING_TYPE;
      case INTERVAL_DAY_TIME -> recent ? TTypeId.INTERVAL_DAY_TIME_TYPE : TTypeId.STRING_TYPE;
      default -> TTypeId.valueOf(kind.name() + "_TYPE");
    };
  }

  private static Map<String, TTypeQualifierValue> qualifiers(Type type) {
    return switch (type) {
      case DecimalType(int precision, int scale) ->
          Map.of(PRECISION, i32Value(precision), SCALE, i32Value(scale));
      case CharType(int length) -> Map.of(CHARACTER_MAXIMUM_LENGTH, i32Value(length));
      case VarcharType(int length) -> Map.of(CHARACTER_MAXIMUM_LENGTH, i32Value(length));
      default -> Map.of();
    };
  }
}
