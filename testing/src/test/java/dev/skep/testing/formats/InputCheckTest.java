package dev.skep.testing.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.skep.core.error.SkepException;
import dev.skep.session.Result;
import dev.skep.testing.TestWarehouse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as users save them are read rightly or refused, both when loaded and where they lie. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InputCheckTest {
  private static final String COMMAS = " ROW FORMAT DELIMITED FIELDS TERMINATED BY ','";
  private static final String ORDERS = "(item STRING, qty INT)" + COMMAS;
  private static final String NAMES = "(first_name STRING, city STRING)" + COMMAS;
  private static final String QUOTED =
      "(item STRING, note STRING) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'";
  private static final String JSON = "(item STRING, qty INT) STORED AS JSONFILE";

  private final TestWarehouse warehouse = TestWarehouse.create();
  private int tables;

  @AfterAll
  void close() {
    warehouse.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFnut,1\nbolt,2\n",
        "nut,1\r\nbolt,2\r\n",
        "nut,1\rbolt,2",
        "\nnut,1\n\r\nbolt,2\n\n"
      })
  void marksLineEndsAndEmptyLinesChangeNothing(String text) throws IOException {
    assertRead(ORDERS, "f.csv", utf8(text), List.of("nut\t1", "bolt\t2"), "");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "item,qty",
        "\uFEFFITEM,Qty",
        "\n\"Item\", \"qty\"",
        "orders.item,orders.qty,extra"
      })
  void aHeaderThatCannotBeDataIsSkipped(String header) throws IOException {
    assertRead(
        ORDERS,
        "f.csv",
        utf8(header + "\nnut,1\n"),
        List.of("nut\t1"),
        "spells the column names and is skipped");
  }

  Stream<Arguments> misfits() {
    return Stream.of(
        arguments(
            NAMES,
            utf8("First Name,CITY\nann,rome\n"),
            "line 1 spells",
            "'skip.header.line.count'='1'"),
        arguments(
            QUOTED,
            utf8("\"item\",\"note\"\nnut,x\n"),
            "line 1 spells",
            "'skip.header.line.count'='1'"),
        arguments(
            ORDERS,
            utf8("Orders of May\n\nitem,qty\nnut,1\n"),
            "line 3 spells",
            "'skip.header.line.count'='3'"),
        arguments(
            NAMES, utf8("city,first_name\nrome,ann\n"), "line 1 names", "in the file's order"),
        arguments(
            "(a STRING, b STRING, c STRING)" + COMMAS,
            utf8("a,c\n1,3\n"),
            "line 1 names",
            "in the file's order"),
        arguments(ORDERS, utf8("nut;1\nbolt;2\n"), "line 1 has ';'", "FIELDS TERMINATED BY ';'"),
        arguments(
            "(a STRING, b INT)",
            utf8("title\nnut\t1\nbolt\t2\n"),
            "line 2 has '\\t'",
            "FIELDS TERMINATED BY '\\t'"),
        arguments(QUOTED, utf8("nut;x\nbolt;y\n"), "line 1 has ';'", "'separatorChar'=';'"),
        arguments(
            "(a STRING, b STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '||'",
            utf8("a||b\n"),
            "line 1 has '||'",
            "MultiDelimitSerDe"),
        arguments(
            ORDERS, utf8("nut,1\n\"bolt, long\",2\n"), "line 2 is quoted CSV", "OpenCSVSerde"),
        arguments(ORDERS, utf8("\"nut\",1\n\"bolt\",2\n"), "line 1 is quoted CSV", "OpenCSVSerde"),
        arguments(
            ORDERS, utf8("nut,1\n\"5\"\" bolt\",2\n"), "line 2 is quoted CSV", "OpenCSVSerde"),
        arguments(
            QUOTED,
            utf8("nut,\"two\nlines\"\n"),
            "line 1 ends within",
            "textinputformat.record.delimiter"),
        arguments(
            ORDERS,
            "nut,1\nécrou,2\n".getBytes(ISO_8859_1),
            "line 2 is not valid UTF-8",
            "serialization.encoding"),
        arguments(
            "(line STRING)",
            "écrou\n".getBytes(ISO_8859_1),
            "line 1 is not valid UTF-8",
            "serialization.encoding"),
        arguments(
            ORDERS,
            "nut,1\n".getBytes(UTF_16),
            "line 1 is encoded in UTF-16",
            "'serialization.encoding'='UTF-16'"),
        arguments(
            "(a INT, day DATE)" + COMMAS,
            utf8("1,02/01/2020\n2,03/01/2020\n"),
            "line 1 has '02/01/2020' in column day",
            "unix_timestamp"),
        arguments(
            "(at_time TIMESTAMP)", utf8("02.01.2020 03:04\n"), "line 1 has", "timestamp.formats"),
        arguments(
            "(a INT, price DOUBLE)",
            utf8("1\u00012\n2\u00012,5\n3\u00013,5\n"),
            "line 2 has '2,5'",
            "decimal comma"),
        arguments(
            JSON, utf8("{\n  \"item\": \"nut\"\n}\n"), "line 1 is not JSON", "one whole object"),
        arguments(JSON, utf8("[{\"item\":\"nut\"}]\n"), "line 1 is not JSON", "one object"),
        arguments(
            JSON, utf8("{\"qty\":1} {\"qty\":2}\n"), "line 1 holds several", "a line of its own"),
        arguments(JSON, utf8("{\"Item Name\":\"nut\"}\n"), "line 1 has no key", "name the columns"),
        arguments(
            JSON, utf8("{\"qty\":\"1,000\"}\n"), "line 1 has '1,000'", "declare qty as STRING"));
  }

  @ParameterizedTest
  @MethodSource("misfits")
  void aMisfitIsRefusedWithItsPlaceCauseAndRemedy(
      String table, byte[] contents, String cause, String remedy) throws IOException {
    assertRefused(table, "f.txt", contents, cause, remedy);
  }

  @Test
  void aFewBadCellsGiveOneNotice() throws IOException {
    List<String> rows = List.of("a\t1", "b\tNULL", "c\t3", "d\tNULL", "e\t5");
    assertRead(
        ORDERS,
        "f.csv",
        utf8("a,1\nb,two\nc,3\nd,4x\ne,5\n"),
        rows,
        "2 values do not parse. The first: line 2, 'two' in column qty");
  }

  @Test
  void aNestedValueCountsByItsParts() throws IOException {
    String table = "(a ARRAY<INT>) ROW FORMAT DELIMITED COLLECTION ITEMS TERMINATED BY '-2'";
    assertRead(
        table,
        "f.txt",
        "1þ2þx\n".getBytes(ISO_8859_1),
        List.of("[1,2,null]"),
        "1 value does not parse");
    assertRefused(
        table, "f.txt", utf8("1|2|3\n"), "line 1 has '1|2|3'", "COLLECTION ITEMS TERMINATED BY");
  }

  @Test
  void aFewInvalidBytesGiveOneNotice() throws IOException {
    byte[] contents = utf8("é,1\nè,2\n");
    contents[6] = 'x';
    assertRead(
        ORDERS,
        "f.csv",
        contents,
        List.of("é\t1", "\uFFFDx\t2"),
        "1 line has bytes that are not UTF-8: line 2");
  }

  @Test
  void whatIsProbablyNotMeantGivesANotice() throws IOException {
    assertRead(
        "(a INT, b INT, c INT)" + COMMAS,
        "f.csv",
        utf8("1,2,3\n,,\n"),
        List.of("1\t2\t3", "NULL\tNULL\tNULL"),
        "1 row has no value at all: line 2");
    assertRead(
        "(id INT, user_name STRING) STORED AS JSONFILE",
        "f.json",
        utf8("{\"id\":1,\"userName\":\"a\"}"),
        List.of("1\tNULL"),
        "the key 'userName'");
    assertRead(
        NAMES,
        "f.csv",
        utf8("a;b;c\nd;e;f\n"),
        List.of("a;b;c\tNULL", "d;e;f\tNULL"),
        "every line has ';'");
  }

  @Test
  void nullsAndRaggedLinesGiveNoNotice() throws IOException {
    List<String> rows = List.of("a\tNULL", "b\tNULL", "c\tNULL", "d\tNULL", "e\t5");
    assertRead(ORDERS, "f.csv", utf8("a,\nb,\\N\nc,null\nd\ne,5,6\n"), rows, "");
  }

  @Test
  void soundFilesThatLookOddAreRead() throws IOException {
    assertRead(
        ORDERS,
        "f.csv",
        utf8("\"Heroes\",1\n5\" bolt,2\nORCL,3\n"),
        List.of("\"Heroes\"\t1", "5\" bolt\t2", "ORCL\t3"),
        "");
    assertRead(
        "(line STRING)", "f.csv", utf8("line\n\n\"a\",b\n"), List.of("line", "", "\"a\",b"), "");
    assertRead(
        ORDERS,
        "part-00000",
        utf8("item,qty\n\"a\",x\n"),
        List.of("item\tNULL", "\"a\"\tNULL"),
        "");
    assertRead(
        JSON, "f.json", utf8("\uFEFF{\"qty\":1}\r\n\r\n{}"), List.of("NULL\t1", "NULL\tNULL"), "");
    assertRead(
        ORDERS + " TBLPROPERTIES ('serialization.encoding'='UTF-16')",
        "f.csv",
        "é,1\r\n".getBytes(UTF_16),
        List.of("é\t1"),
        "");
  }

  @Test
  void aJobsOutputIsCheckedForItsSeparator() throws IOException {
    assertRefused(
        ORDERS,
        "000000_0",
        utf8("nut\u00011\n"),
        "line 1 has '\\001'",
        "FIELDS TERMINATED BY '\\001'");
  }

  @Test
  void aFileThatIsCutShortOrNoTextIsRefused() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(utf8("nut,1\n"));
    }
    byte[] whole = bytes.toByteArray();

    assertRead(ORDERS, "f.csv.gz", whole, List.of("nut\t1"), "");
    assertRefused(ORDERS, "f.csv.gz", Arrays.copyOf(whole, whole.length - 3), "cut short", "gzip");
    assertRefused(ORDERS, "f.csv", whole, "compressed with gzip", ".gz");
    assertRefused(
        "(a INT) STORED AS SEQUENCEFILE", "f", utf8("1\n2\n3\n"), "is not", "a SequenceFile");
    assertRefused("(a INT) STORED AS RCFILE", "f", utf8("1\n"), "is not", "an RCFile");
  }

  @Test
  void aQueryJudgesOnlyTheColumnsThatItReads() throws IOException {
    String table = external(ORDERS, write("f.csv", utf8("nut,one\nbolt,two\n")));

    assertThat(warehouse.query("SELECT item FROM " + table)).containsExactly("nut", "bolt");
  }

  @Test
  void aFileFromBeforeAnAlterIsNotJudged() throws IOException {
    Path file =
        Files.setLastModifiedTime(
            write("f.csv", utf8("first_name,city\nann,rome\n")), FileTime.fromMillis(0));
    String table = external(NAMES, file);

    warehouse.execute(
        "ALTER TABLE " + table + " REPLACE COLUMNS (first_name STRING, town STRING, age INT)");
    warehouse.execute(
        "SET hive.metastore.disallow.incompatible.col.type.changes=false; ALTER TABLE "
            + table
            + " CHANGE town town INT");

    assertThat(warehouse.query("SELECT * FROM " + table))
        .containsExactly("first_name\tNULL\tNULL", "ann\tNULL\tNULL");
  }

  @Test
  void withoutTheCheckEveryLineIsReadAsHiveReadsIt() throws IOException {
    String unchecked = ORDERS + " TBLPROPERTIES ('skep.input.check'='false')";
    assertRead(
        unchecked,
        "f.csv",
        utf8("item,qty\n\nnut;1\n"),
        List.of("item\tNULL", "\tNULL", "nut;1\tNULL"),
        "");
  }

  /** An empty notice means none. */
  private void assertRead(
      String definition, String name, byte[] contents, List<String> rows, String notice)
      throws IOException {
    Path file = write(name, contents);
    String table = managed(definition);
    Result load = warehouse.execute("LOAD DATA LOCAL INPATH '" + file + "' INTO TABLE " + table);
    Result inPlace =
        warehouse.execute("SELECT * FROM " + external(definition, write(name, contents)));

    assertThat(warehouse.query("SELECT * FROM " + table)).isEqualTo(rows);
    assertThat(inPlace.lines()).isEqualTo(rows);
    for (Result result : List.of(load, inPlace)) {
      assertThat(result.notices())
          .hasSize(notice.isEmpty() ? 0 : 1)
          .allSatisfy(text -> assertThat(text).contains(name, notice));
    }
  }

  private void assertRefused(
      String definition, String name, byte[] contents, String cause, String remedy)
      throws IOException {
    Path file = write(name, contents);
    String table = managed(definition);

    for (String statement :
        List.of(
            "LOAD DATA LOCAL INPATH '" + file + "' INTO TABLE " + table,
            "SELECT * FROM " + external(definition, file))) {
      assertThatThrownBy(() -> warehouse.execute(statement))
          .isInstanceOf(SkepException.class)
          .hasMessageContainingAll(file.toString(), cause, remedy);
    }
    assertThat(warehouse.query("SELECT * FROM " + table)).isEmpty();
  }

  private String managed(String definition) {
    String table = "t" + tables++;
    warehouse.execute("CREATE TABLE " + table + " " + definition);
    return table;
  }

  private String external(String definition, Path file) {
    String table = managed(definition);
    warehouse.execute("ALTER TABLE " + table + " SET LOCATION 'file:" + file.getParent() + "'");
    return table;
  }

  private Path write(String name, byte[] contents) throws IOException {
    return Files.write(
        Files.createTempDirectory(warehouse.scratch(), "in").resolve(name), contents);
  }

  private static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }
}
