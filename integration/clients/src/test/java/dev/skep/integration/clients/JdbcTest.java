package dev.skep.integration.clients;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

@ParameterizedClass
@CsvSource({
  "VERSION_3, ''",
  "VERSION_3, ;transportMode=http;httpPath=cliservice",
  "VERSION_4, ''",
  "VERSION_4, ;transportMode=http;httpPath=cliservice",
  "VERSION_4, ;auth=noSasl"
})
class JdbcTest {
  private final Shop shop = Shop.shared();
  private final HiveDriver driver;
  private final String url;
  private Connection connection;
  private Statement statement;

  JdbcTest(HiveDriver driver, String options) {
    this.driver = driver;
    url = shop.url() + options;
  }

  @BeforeEach
  void connect() throws SQLException, IOException {
    connection = driver.connect(url + "?my.setting=s#day=d", Shop.OWNER, shop.password());
    statement = connection.createStatement();
  }

  @AfterEach
  void disconnect() throws SQLException {
    connection.close();
  }

  @Test
  void connectsWithTheDatabaseSettingsAndVariablesOfTheUrl() throws SQLException {
    assertThat(
            lines(
                statement.executeQuery(
                    "SELECT current_user(), current_database(), '${hiveconf:my.setting}', '${day}'")))
        .containsExactly("ann shop s d");
    assertThat(connection.isValid(10)).isTrue();
    assertThatExceptionOfType(SQLException.class)
        .isThrownBy(() -> driver.connect(url, Shop.OWNER, "guess"))
        .withMessageMatching("(?s).*(Wrong user name or password|401).*");
  }

  @Test
  void listsMetadata() throws SQLException {
    DatabaseMetaData meta = connection.getMetaData();
    assertThat(meta.getDatabaseProductName()).isEqualTo("Apache Hive");
    assertThat(lines(meta.getCatalogs())).isEmpty();
    assertThat(lines(meta.getSchemas(), "TABLE_SCHEM")).containsExactly("default", "shop");
    assertThat(lines(meta.getTableTypes())).containsExactly("TABLE", "VIEW");
    assertThat(lines(meta.getTables(null, "sh%", "%", null), "TABLE_NAME", "TABLE_TYPE", "REMARKS"))
        .contains("big_orders VIEW null", "every_type TABLE one of each");
    assertThat(lines(meta.getTables(null, null, "%_rders", new String[] {"VIEW"}), "TABLE_NAME"))
        .containsExactly("big_orders");
    assertThat(
            lines(
                meta.getColumns(null, "shop", "every\\_type", null),
                "ORDINAL_POSITION",
                "COLUMN_NAME",
                "DATA_TYPE",
                "TYPE_NAME",
                "COLUMN_SIZE",
                "DECIMAL_DIGITS",
                "IS_NULLABLE",
                "REMARKS"))
        .hasSize(18)
        .contains(
            "1 id 4 INT 10 0 NO the key",
            "8 money 3 DECIMAL 10 2 YES null",
            "10 short 12 VARCHAR 5 null YES null",
            "15 items 2003 array<int> null null YES null");
    assertThat(lines(meta.getColumns(null, "shop", "orders", "%"), "COLUMN_NAME"))
        .containsExactly("item", "amount", "dt");
    assertThat(lines(meta.getPrimaryKeys(null, "shop", "every_type"), "COLUMN_NAME", "PK_NAME"))
        .containsExactly("id every_key");
    assertThat(
            lines(
                meta.getCrossReference(null, "shop", "every_type", null, "shop", "orders"),
                "PKCOLUMN_NAME",
                "FKCOLUMN_NAME",
                "FK_NAME"))
        .containsExactly("id item order_item");
    assertThat(lines(meta.getFunctions(null, null, "concat%"), "FUNCTION_NAME"))
        .containsExactly("concat", "concat_ws");
    assertThat(lines(meta.getTypeInfo(), "TYPE_NAME", "DATA_TYPE", "PRECISION"))
        .contains("BIGINT -5 19", "STRING 12 null");
  }

  @Test
  void readsEveryTypeAndItsNull() throws SQLException {
    ResultSet rows = statement.executeQuery("SELECT * FROM every_type ORDER BY id");
    ResultSetMetaData meta = rows.getMetaData();
    StringJoiner types = new StringJoiner(" ");
    for (int column = 1; column <= meta.getColumnCount(); column++) {
      types.add(meta.getColumnTypeName(column));
    }
    assertThat(types.toString())
        .isEqualTo(
            "int boolean tinyint smallint bigint float double decimal string varchar char binary"
                + " date timestamp array map struct string");
    assertThat(List.of(meta.getColumnName(8), meta.getPrecision(8), meta.getScale(8)))
        .containsExactly("every_type.money", 10, 2);
    assertThat(next(rows))
        .containsExactly(
            1,
            true,
            (byte) -128,
            (short) 32767,
            Long.MAX_VALUE,
            0.1,
            2.5,
            new BigDecimal("12.50"),
            "naïve 中文",
            "abc",
            "ab  ",
            new byte[] {0, -1, 'A'},
            Date.valueOf("2024-02-29"),
            Timestamp.valueOf("2024-02-29 12:34:56.123456789"),
            "[1,null]",
            "{\"k\":1}",
            "{\"a\":1,\"b\":\"x\"}",
            "{1:\"u\"}");
    assertThat(next(rows).subList(1, 18)).containsOnlyNulls();
    assertThat(rows.next()).isFalse();

    assertThat(lines(statement.executeQuery(Shop.OTHER_TYPES)))
        .containsExactly("1-2 1 02:03:04.000000000 2024-02-29 12:00:00.0 UTC null");
  }

  @Test
  void fetchesAMillionRows() throws SQLException {
    ResultSet rows = statement.executeQuery("SELECT n, label FROM million");
    int count = 0;
    while (rows.next() && rows.getInt(1) == count && rows.getString(2).equals("row " + count)) {
      count++;
    }
    assertThat(count).isEqualTo(1_000_000);
  }

  @Test
  void writes() throws SQLException {
    assertThat(statement.execute("CREATE TEMPORARY TABLE notes (text STRING)")).isFalse();
    PreparedStatement insert = connection.prepareStatement("INSERT INTO notes VALUES (?), ('b')");
    insert.setString(1, "it's");
    insert.execute();
    assertThat(insert.getUpdateCount()).isEqualTo(driver == HiveDriver.VERSION_3 ? -1 : 2);
    assertThat(lines(statement.executeQuery("SELECT * FROM notes"))).containsExactly("it's", "b");
    assertThat(statement.execute("SET a=1")).isFalse();
    assertThat(lines(statement.executeQuery("SET a"), "set")).containsExactly("a=1");
  }

  @Test
  void cancels() throws Exception {
    FutureTask<Boolean> query = new FutureTask<>(() -> statement.execute(Shop.ENDLESS));
    Thread.ofPlatform().start(query);
    // The driver drops a cancel that comes before it has the statement's handle.
    await().until(() -> queryId() != null);
    statement.cancel();
    assertThatExceptionOfType(ExecutionException.class)
        .isThrownBy(query::get)
        .withMessageContaining("Query was cancelled");
    assertThat(lines(statement.executeQuery("SELECT 1"))).containsExactly("1");

    statement.setQueryTimeout(1);
    assertThatExceptionOfType(SQLTimeoutException.class)
        .isThrownBy(() -> statement.execute(Shop.ENDLESS));
  }

  @Test
  void getsProperErrors() {
    assertThatExceptionOfType(SQLException.class)
        .isThrownBy(() -> statement.execute("SELECT * FROM nowhere"))
        .withMessageStartingWith(
            "Error while compiling statement: FAILED: SemanticException [Error 10001]: Line 1:14"
                + " Table not found 'nowhere'")
        .returns("42S02", SQLException::getSQLState)
        .returns(10001, SQLException::getErrorCode);
    assertThatExceptionOfType(SQLException.class)
        .isThrownBy(
            () -> lines(statement.executeQuery("SELECT assert_true(n < 900000) FROM million")))
        .withMessageContaining("ASSERT_TRUE");
  }

  private @Nullable Object queryId() throws ReflectiveOperationException {
    return statement.getClass().getMethod("getYarnATSGuid").invoke(statement);
  }

  private static List<@Nullable Object> next(ResultSet rows) throws SQLException {
    assertThat(rows.next()).isTrue();
    List<@Nullable Object> values = new ArrayList<>();
    for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
      values.add(rows.getObject(column));
    }
    return values;
  }

  /** The named columns of each row, or all, with blanks between them. */
  static List<String> lines(ResultSet rows, String... names) throws SQLException {
    List<String> lines = new ArrayList<>();
    int width = names.length == 0 ? rows.getMetaData().getColumnCount() : names.length;
    while (rows.next()) {
      StringJoiner line = new StringJoiner(" ");
      for (int index = 0; index < width; index++) {
        line.add(rows.getString(names.length == 0 ? index + 1 : rows.findColumn(names[index])));
      }
      lines.add(line.toString());
    }
    return lines;
  }
}
