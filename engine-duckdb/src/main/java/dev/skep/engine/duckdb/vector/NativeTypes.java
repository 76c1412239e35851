package dev.skep.engine.duckdb.vector;

import dev.skep.core.type.DecimalType;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * The DuckDB type that holds each Hive type. DuckDB's namesakes are often too narrow: its strings
 * must be UTF-8, its timestamps lack either nanoseconds or range, and its maps refuse a NULL key.
 */
public final class NativeTypes {
  private NativeTypes() {}

  /** The type as DuckDB's SQL spells it. */
  public static String name(Type type) {
    return switch (type.kind()) {
      case VOID, BOOLEAN -> "BOOLEAN";
      case TINYINT -> "TINYINT";
      case SMALLINT -> "SMALLINT";
      case INT, INTERVAL_YEAR_MONTH -> "INTEGER";
      case BIGINT -> "BIGINT";
      case FLOAT -> "FLOAT";
      case DOUBLE -> "DOUBLE";
      case DECIMAL ->
          "DECIMAL(" + ((DecimalType) type).precision() + "," + ((DecimalType) type).scale() + ")";
      case STRING, VARCHAR, CHAR, BINARY -> "BLOB";
      case DATE -> "DATE";
      case TIMESTAMP, TIMESTAMP_LOCAL_TZ, INTERVAL_DAY_TIME -> "HUGEINT";
      case ARRAY, MAP -> name(elementOf(type)) + "[]";
      case STRUCT, UNION -> structName(membersOf(type));
    };
  }

  /** Members go by position, so that no name of the user's reaches SQL. */
  public static String memberName(int index) {
    return "f" + index;
  }

  /** A struct of these members. */
  public static StructType structOf(List<Type> members) {
    List<Field> fields = new ArrayList<>();
    for (Type member : members) {
      fields.add(new Field(memberName(fields.size()), member));
    }
    return new StructType(fields);
  }

  /** A map is a list of (key, value) structs. */
  static Type elementOf(Type arrayOrMap) {
    return arrayOrMap instanceof MapType
        ? structOf(arrayOrMap.children())
        : arrayOrMap.children().getFirst();
  }

  /**
   * A union is its tag and then every alternative. An empty struct gets one member, always NULL.
   */
  static List<Type> membersOf(Type structOrUnion) {
    List<Type> members = new ArrayList<>(structOrUnion.children());
    if (structOrUnion.kind() == Kind.UNION) {
      members.addFirst(PrimitiveType.INT);
    }
    return members.isEmpty() ? List.of(PrimitiveType.VOID) : members;
  }

  private static String structName(List<Type> members) {
    StringJoiner name = new StringJoiner(", ", "STRUCT(", ")");
    for (int index = 0; index < members.size(); index++) {
      name.add(memberName(index) + " " + name(members.get(index)));
    }
    return name.toString();
  }
}
