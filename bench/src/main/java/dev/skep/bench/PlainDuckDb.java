package dev.skep.bench;

import static dev.skep.core.type.PrimitiveType.STRING;

import com.google.common.base.Splitter;
import dev.skep.engine.duckdb.capi.Chunk;
import dev.skep.engine.duckdb.capi.Connection;
import dev.skep.engine.duckdb.capi.Database;
import dev.skep.engine.duckdb.vector.NativeVector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Runs a file of DuckDB's own SQL. It goes through the C API because the JDBC driver would first
 * unpack the library, which would be counted against DuckDB.
 */
public final class PlainDuckDb {
  static final String STATEMENT_END = "\n;\n";

  private PlainDuckDb() {}

  public static void main(String[] arguments) throws IOException {
    // Hive's order of NULLs decides which rows a LIMIT keeps, and its division by zero gives NULL.
    Map<String, String> options =
        Map.of(
            "autoinstall_known_extensions",
            "false",
            "default_null_order",
            "nulls_last_on_asc_first_on_desc",
            "ieee_floating_point_ops",
            "false",
            "error_on_division_by_zero",
            "false");
    try (Database database = new Database(options);
        Connection connection = database.connect()) {
      for (String statement :
          Splitter.on(STATEMENT_END)
              .omitEmptyStrings()
              .split(Files.readString(Path.of(arguments[0])))) {
        if (statement.startsWith("CREATE") || statement.startsWith("COPY")) {
          connection.execute(statement);
        } else {
          connection.query(
              "SELECT concat_ws(chr(9), *COLUMNS(*)) FROM (SELECT coalesce(COLUMNS(*)::VARCHAR, 'NULL') FROM ("
                  + statement
                  + "\n))",
              PlainDuckDb::print);
        }
      }
    }
  }

  private static void print(Chunk chunk) {
    int rows = chunk.rows();
    NativeVector lines = NativeVector.of(STRING);
    lines.load(chunk.column(0), rows);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      text.append(lines.getBytes(row)).append('\n');
    }
    System.out.print(text);
  }
}
