package dev.skep.engine.duckdb.sql;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.planner.sql.Operand.sql;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.engine.duckdb.callback.JavaCalls;
import dev.skep.engine.duckdb.vector.NativeTypes;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.BoundTableFunction;
import dev.skep.planner.sql.Dialect;
import dev.skep.planner.sql.Invocation;
import dev.skep.planner.sql.Operand;
import dev.skep.planner.sql.SupportFunctions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** DuckDB's SQL, for one statement. A function runs in Java unless it has a stand-in. */
public final class DuckDbDialect implements Dialect {
  /** DuckDB compares a value with each candidate in turn, so for more a hash set is quicker. */
  private static final int LONGEST_IN_LIST = 15;

  private final JavaCalls java;
  private final Optional<NarrowSums> narrowSums;

  public DuckDbDialect(JavaCalls java) {
    this(java, Optional.empty());
  }

  private DuckDbDialect(JavaCalls java, Optional<NarrowSums> narrowSums) {
    this.java = java;
    this.narrowSums = narrowSums;
  }

  /** The dialect for a query that is run again, in this one, if it fails. */
  public DuckDbDialect trying(NarrowSums sums) {
    return new DuckDbDialect(java, Optional.of(sums));
  }

  @Override
  public String literal(Type type, @Nullable Object value) {
    return value != null && type.isNested()
        ? java.scalar(SupportFunctions.constant(type, value), List.of())
        : Literals.of(type, value);
  }

  @Override
  public String cast(String value, Type type) {
    return Literals.cast(value, type);
  }

  @Override
  public String member(String struct, int index) {
    return "struct_extract(" + struct + ", '" + NativeTypes.memberName(index) + "')";
  }

  @Override
  public String let(String name, String value, String body) {
    return "list_extract(list_transform([" + value + "], lambda " + name + ": " + body + "), 1)";
  }

  @Override
  public String call(BoundScalar function, List<Operand> arguments) {
    return new ScalarStandIns(java)
        .find(function, arguments)
        .orElseGet(() -> java.scalar(function, sql(arguments)));
  }

  @Override
  public String callJava(BoundScalar function, List<String> arguments) {
    return java.unsharedScalar(function, arguments);
  }

  @Override
  public int longestInList(Type type) {
    return LONGEST_IN_LIST;
  }

  @Override
  public String aggregate(BoundAggregate function, List<Operand> arguments, Invocation invocation) {
    return narrowSums
        .flatMap(sums -> sums.find(function, arguments, invocation, this))
        .or(() -> new AggregateStandIns(java, invocation).find(function, arguments))
        .orElseGet(() -> java.aggregate(function, sql(arguments), invocation));
  }

  @Override
  public String generate(
      BoundTableFunction function, List<Operand> arguments, boolean outer, boolean numbered) {
    if (function.name().equals("explode") && !outer && !numbered) {
      // The entries of a map are already the structs that are due.
      Operand collection = arguments.getFirst();
      String element = "unnest(" + collection.sql() + ")";
      return collection.type().kind() == Kind.MAP
          ? element
          : "struct_pack(" + NativeTypes.memberName(0) + " := " + element + ")";
    }
    return "unnest("
        + java.scalar(SupportFunctions.rowsOf(function, outer, numbered), sql(arguments))
        + ")";
  }

  @Override
  public String rangeKey(Operand key) {
    return switch (key.type().kind()) {
      case BIGINT -> "CAST(" + key.sql() + " AS HUGEINT)";
      case DATE -> "(" + key.sql() + " - DATE '1970-01-01')";
      default -> key.sql();
    };
  }
}
