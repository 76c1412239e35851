import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

// Runs a file of statements on Spark in local mode, and prints their rows as Hive does.
// The arguments are a folder for Spark's own files, and the file.

void main(String[] arguments) throws IOException {
  Path home = Path.of(arguments[0]);
  try (SparkSession spark =
      SparkSession.builder()
          .master("local[*]")
          .config("spark.ui.enabled", false)
          .config("spark.driver.bindAddress", "127.0.0.1")
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.log.level", "ERROR")
          .config("spark.local.dir", home.resolve("local").toString())
          .config("spark.sql.warehouse.dir", home.resolve("warehouse").toString())
          .config("spark.sql.ansi.enabled", false)
          // The default of 200 is meant for a cluster, and would slow Spark down here.
          .config("spark.sql.shuffle.partitions", 2L * Runtime.getRuntime().availableProcessors())
          .getOrCreate()) {
    for (String statement : Files.readString(Path.of(arguments[1])).split("\n;\n")) {
      spark.sql(statement).collectAsList().forEach(row -> IO.println(line(row)));
    }
  }
}

String line(Row row) {
  return IntStream.range(0, row.length())
      .mapToObj(
          column ->
              switch (row.get(column)) {
                case null -> "NULL";
                case BigDecimal decimal -> decimal.toPlainString();
                case Object value -> value.toString();
              })
      .collect(Collectors.joining("\t"));
}
