package dev.skep.syntax.builder;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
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
import dev.skep.syntax.grammar.HiveParser.TypeContext;
import dev.skep.syntax.grammar.HiveParser.TypeMemberContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.antlr.v4.runtime.ParserRuleContext;

/** Builds types from their names. */
final class DataTypes {
  private static final ErrorCode INVALID_TYPE = ErrorCode.semantic("INVALID_TYPE", "%s");

  private static final Map<String, Type> PLAIN =
      Map.ofEntries(
          Map.entry("boolean", PrimitiveType.BOOLEAN),
          Map.entry("tinyint", PrimitiveType.TINYINT),
          Map.entry("smallint", PrimitiveType.SMALLINT),
          Map.entry("int", PrimitiveType.INT),
          Map.entry("integer", PrimitiveType.INT),
          Map.entry("bigint", PrimitiveType.BIGINT),
          Map.entry("float", PrimitiveType.FLOAT),
          Map.entry("real", PrimitiveType.FLOAT),
          Map.entry("double", PrimitiveType.DOUBLE),
          Map.entry("string", PrimitiveType.STRING),
          Map.entry("binary", PrimitiveType.BINARY),
          Map.entry("date", PrimitiveType.DATE),
          Map.entry("timestamp", PrimitiveType.TIMESTAMP),
          Map.entry("timestamplocaltz", PrimitiveType.TIMESTAMP_LOCAL_TZ));

  /** What people bring from other databases, and Hive's name for it. */
  private static final Map<String, String> FOREIGN =
      Map.of(
          "datetime",
          "timestamp",
          "long",
          "bigint",
          "text",
          "string",
          "bool",
          "boolean",
          "number",
          "decimal",
          "blob",
          "binary");

  private DataTypes() {}

  /** The type that a function of this name converts to, as {@code int('1')} does. */
  static Optional<Type> conversion(String function) {
    return Optional.ofNullable(PLAIN.get(function));
  }

  /** The type as queries see it, with the names of struct fields in lower case. */
  static Type build(TypeContext tree) {
    return lowerCase(spelled(tree));
  }

  private static Type lowerCase(Type type) {
    List<Type> members = type.children().stream().map(DataTypes::lowerCase).toList();
    return switch (type) {
      case ArrayType _ -> new ArrayType(members.getFirst());
      case MapType _ -> new MapType(members.getFirst(), members.getLast());
      case UnionType _ -> new UnionType(members);
      case StructType struct ->
          new StructType(
              IntStream.range(0, members.size())
                  .mapToObj(
                      index ->
                          new Field(
                              struct.fields().get(index).name().toLowerCase(Locale.ROOT),
                              members.get(index)))
                  .toList());
      default -> type;
    };
  }

  /** The type with the names of struct fields as they were typed. */
  static Type spelled(TypeContext tree) {
    try {
      return named(tree, tree.getStart().getText().toLowerCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw INVALID_TYPE.at(Leaves.span(tree), String.valueOf(e.getMessage())).causedBy(e);
    }
  }

  private static Type named(TypeContext tree, String name) {
    List<Integer> sizes =
        Leaves.each(tree.INTEGER_LITERAL(), size -> Leaves.count(size.getSymbol()));
    boolean bare = tree.getChildCount() == 1;
    return switch (name) {
      case "decimal", "numeric", "dec" -> {
        expect(tree, bare || !sizes.isEmpty(), "DECIMAL(precision, scale)");
        yield bare
            ? DecimalType.DEFAULT
            : new DecimalType(sizes.getFirst(), sizes.size() > 1 ? sizes.get(1) : 0);
      }
      case "char", "varchar" -> {
        expect(tree, sizes.size() == 1, name.toUpperCase(Locale.ROOT) + "(length)");
        yield name.equals("char")
            ? new CharType(sizes.getFirst())
            : new VarcharType(sizes.getFirst());
      }
      case "array" -> {
        expect(tree, tree.typeMember().size() == 1, "ARRAY<type>");
        yield new ArrayType(member(tree.typeMember(0)));
      }
      case "map" -> {
        expect(tree, tree.typeMember().size() == 2, "MAP<key type, value type>");
        Type key = member(tree.typeMember(0));
        expect(tree.typeMember(0), !key.isNested(), "a primitive type for the map's keys");
        yield new MapType(key, member(tree.typeMember(1)));
      }
      case "struct" -> {
        expect(tree, !tree.typeMember().isEmpty(), "STRUCT<name: type, ...>");
        yield new StructType(Leaves.each(tree.typeMember(), DataTypes::field));
      }
      case "uniontype" -> {
        expect(tree, !tree.typeMember().isEmpty(), "UNIONTYPE<type, ...>");
        yield new UnionType(Leaves.each(tree.typeMember(), DataTypes::member));
      }
      default -> plain(tree, name, bare);
    };
  }

  private static Type plain(TypeContext tree, String name, boolean bare) {
    Type type = PLAIN.get(name);
    if (type == null) {
      List<String> known = new ArrayList<>(new TreeSet<>(PLAIN.keySet()));
      known.addAll(List.of("decimal", "char", "varchar", "array", "map", "struct", "uniontype"));
      throw SyntaxErrors.at(Leaves.span(tree.getStart()), "'" + name + "' is not a type")
          .suggest(Optional.ofNullable(FOREIGN.get(name)).or(() -> NearMiss.closest(name, known)));
    }
    if (type == PrimitiveType.TIMESTAMP && tree.ZONE() != null) {
      return PrimitiveType.TIMESTAMP_LOCAL_TZ;
    }
    boolean doublePrecision = type == PrimitiveType.DOUBLE && tree.PRECISION() != null;
    expect(tree, bare || doublePrecision, "nothing after " + name.toUpperCase(Locale.ROOT));
    return type;
  }

  private static Type member(TypeMemberContext tree) {
    expect(tree, tree.identifier() == null, "a type with no name");
    return spelled(tree.type());
  }

  private static Field field(TypeMemberContext tree) {
    expect(tree, tree.identifier() != null, "a field's name, a colon and its type");
    return new Field(Leaves.identifier(tree.identifier()).text(), spelled(tree.type()));
  }

  private static void expect(ParserRuleContext tree, boolean found, String form) {
    if (!found) {
      throw SyntaxErrors.at(tree, "expected " + form);
    }
  }
}
