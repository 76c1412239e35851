package dev.skep.integration.hbase;

import static org.apache.hadoop.hbase.util.Bytes.toBytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.Notices;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import dev.skep.integration.support.SparkCluster;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The bytes that are expected are those of Hive's HBaseSerDe, and HBase's own client checks them.
 */
class HBaseTest {
  private static final String HANDLER = "org.apache.hadoop.hive.hbase.HBaseStorageHandler";

  private static HBaseServer server;
  private static Admin admin;

  @TempDir Path folder;
  private Session session;

  @BeforeAll
  static void startServer(@TempDir Path data) throws IOException {
    server = new HBaseServer(data);
    admin = server.client().getAdmin();
  }

  @AfterAll
  static void stopServer() throws IOException {
    server.close();
  }

  @BeforeEach
  void openSession() {
    session =
        new Session(
            new Environment("ann", Map.of(), folder, folder.resolve("home"), Clock.systemUTC()));
    session.configure("hbase.zookeeper.quorum", server.quorum(), Notices.IGNORED);
    session.configure("skep.hbase.timeout", "120", Notices.IGNORED);
  }

  @AfterEach
  void closeSession() {
    session.close();
  }

  @Test
  void runsTheManualsExample() throws IOException {
    String example = Files.readString(Skep.root().resolve("docs/hbase.md")).split("```(sql)?")[1];
    assertThat(
            sql(
                example
                    .replace("zk1:2181,zk2:2181", server.quorum())
                    .replace("'Profiles'", "'Example'")))
        .containsExactly("Oslo\tgold");
  }

  @Test
  void writesTextAsHiveDoes() throws IOException {
    create(
        "TABLE texts (k STRUCT<a:STRING,b:INT>, n INT, d DECIMAL(5,2), t TIMESTAMP, c CHAR(3), raw BINARY, list ARRAY<INT>, m MAP<STRING,INT>, more MAP<INT,ARRAY<STRING>>)",
        ":key,f:n,f:d,f:t,f:c,f:raw,f:list,f:m,g:");
    sql(
        """
        INSERT INTO texts SELECT named_struct('a', 'x', 'b', 7), -5, 1.25, timestamp '2024-01-02 03:04:05.6',
          'é', binary('abc'), array(1, 2), map('p', 1, 'q', 2), map(10, array('u', 'v'))
        """);
    assertThat(cells("texts"))
        .containsExactly(
            "x\\x027 f:c=\\xC3\\xA9  ",
            "x\\x027 f:d=1.25",
            "x\\x027 f:list=1\\x022",
            "x\\x027 f:m=p\\x031\\x02q\\x032",
            "x\\x027 f:n=-5",
            "x\\x027 f:raw=YWJj",
            "x\\x027 f:t=2024-01-02 03:04:05.6",
            "x\\x027 g:10=u\\x04v");
    assertThat(sql("SELECT * FROM texts"))
        .containsExactly(
            "{\"a\":\"x\",\"b\":7}\t-5\t1.25\t2024-01-02 03:04:05.6\té  \tabc\t[1,2]\t{\"p\":1,\"q\":2}\t{10:[\"u\",\"v\"]}");
  }

  @Test
  void writesBinaryAsHBaseDoes() throws IOException {
    create(
        "TABLE numbers (k INT, b BOOLEAN, y TINYINT, s SMALLINT, l BIGINT, f FLOAT, d DOUBLE, e DECIMAL(6,3), raw BINARY, text STRING, n INT, m MAP<INT,INT>)",
        ":key,f:b,f:y,f:s,f:l,f:f,f:d,f:e,f:raw,f:text,f:n#s,g:#s:-",
        "'hbase.table.default.storage.type'='binary'");
    sql(
        "INSERT INTO numbers SELECT 1, true, -2, 23630, 3, 1.5, 2.5, 2.5, binary('abc'), 'hi', 12, map(4, 5)");
    assertThat(cells("numbers"))
        .map(cell -> cell.replace(Bytes.toStringBinary(toBytes(1)) + " ", ""))
        .containsExactly(
            "f:b=\\x01",
            "f:d=" + Bytes.toStringBinary(toBytes(2.5)),
            "f:e=\\x01\\x01\\x19",
            "f:f=" + Bytes.toStringBinary(toBytes(1.5f)),
            "f:l=" + Bytes.toStringBinary(toBytes(3L)),
            "f:n=12",
            "f:raw=abc",
            "f:s=" + Bytes.toStringBinary(toBytes((short) 23630)),
            "f:text=hi",
            "f:y=\\xFE",
            "g:4=" + Bytes.toStringBinary(toBytes(5)));
    assertThat(sql("SELECT * FROM numbers"))
        .containsExactly("1\ttrue\t-2\t23630\t3\t1.5\t2.5\t2.500\tabc\thi\t12\t{4:5}");
    put("numbers", new Put(toBytes(2)).addColumn(toBytes("f"), toBytes("e"), toBytes("-7.25")));
    assertThat(sql("SELECT e FROM numbers WHERE k = 2")).containsExactly("-7.250");
    sql("CREATE TABLE copied LIKE numbers; INSERT INTO copied SELECT * FROM numbers WHERE k = 1");
    assertThat(cells("copied")).hasSize(11).isSubsetOf(cells("numbers"));
  }

  @Test
  void readsWhatHBaseWrote() throws IOException {
    createInHBase("Profiles");
    put(
        "Profiles",
        row("ann", 1000).addColumn(toBytes("f"), toBytes("age"), toBytes(31)),
        row("ann", 2500).addColumn(toBytes("f"), toBytes("city"), toBytes("Oslo")),
        row("bob", 3000)
            .addColumn(toBytes("f"), toBytes("age"), toBytes((short) 1))
            .addColumn(toBytes("f"), toBytes("city"), toBytes("\\N"))
            .addColumn(toBytes("g"), toBytes("other"), toBytes("0"))
            .addColumn(toBytes("g"), toBytes("tag_a"), toBytes("1"))
            .addColumn(toBytes("g"), toBytes("tag_b"), toBytes("x"))
            .addColumn(toBytes("g"), toBytes("tag_c"), toBytes("")),
        row("cy", 4000).addColumn(toBytes("g"), toBytes("tag_d"), toBytes("4")),
        row("unmapped", 5000).addColumn(toBytes("f"), toBytes("other"), toBytes("0")));
    String name = "'hbase.table.name'='Profiles'";
    create(
        "EXTERNAL TABLE p (name STRING, age INT, city STRING, tags MAP<STRING,INT>, at_time TIMESTAMP)",
        "f:age#b, f:city,\n g:tag_.*, :timestamp",
        name);
    assertThat(sql("SELECT * FROM p"))
        .containsExactly(
            "ann\t31\tOslo\t{}\t1970-01-01 00:00:02.5",
            "bob\tNULL\tNULL\t{\"tag_a\":1,\"tag_b\":null}\t1970-01-01 00:00:03",
            "cy\tNULL\tNULL\t{\"tag_d\":4}\t1970-01-01 00:00:04");
    // Unlike Hive, where the rows depend on the columns that are asked for.
    assertThat(sql("SELECT count(*) FROM p")).containsExactly("3");
    assertThat(sql("SELECT name FROM p WHERE city IS NULL")).containsExactly("bob", "cy");
    assertThat(sql("SELECT city, tags['tag_a'] FROM p"))
        .containsExactly("Oslo\tNULL", "NULL\t1", "NULL\tNULL");
    assertThat(sql("SELECT name FROM p TABLESAMPLE (2 ROWS)")).containsExactly("ann", "bob");

    create(
        "EXTERNAL TABLE tags (name STRING, tags MAP<STRING,INT>, millis BIGINT)",
        ":key,g:tag_.*,:timestamp",
        name,
        "'hbase.columns.mapping.prefix.hide'='true'");
    sql("INSERT INTO tags SELECT 'cy', map('e', 5, 'none', NULL), 9000");
    assertThat(sql("SELECT * FROM tags WHERE name = 'cy'"))
        .containsExactly("cy\t{\"d\":4,\"e\":5}\t9000");

    sql("DROP TABLE p; DROP TABLE tags PURGE");
    assertThat(cells("Profiles")).contains("ann f:city=Oslo", "cy g:tag_e=5");
  }

  @Test
  void readsOnlyTheKeysThatCanMatch() throws IOException {
    createInHBase("ranged", toBytes("k3"), toBytes("k6"));
    create("EXTERNAL TABLE ranged (k STRING, v INT)", ":key,f:v");
    sql(
        """
        CREATE TABLE plain AS SELECT concat('k', lpad(pos, 4, '0')) AS k, pos AS v
        FROM (SELECT posexplode(split(space(9999), ' '))) numbers;
        INSERT INTO ranged SELECT * FROM plain
        """);
    Map<String, Integer> rowsByTest =
        Map.of(
            "k = 'k4242'", 1,
            "k IN ('k0001', 'k9999', 'none')", 2,
            "k > 'k2989' AND k <= 'k3009'", 20,
            "k BETWEEN 'k5995' AND 'k6004'", 10,
            "k < 'k0010'", 10,
            "k < ''", 0,
            "k > 'k5' AND k < 'k4'", 0);
    for (Map.Entry<String, Integer> test : rowsByTest.entrySet()) {
      long before = rowsServed("ranged");
      assertThat(sql("SELECT * FROM ranged WHERE " + test.getKey()))
          .hasSize(test.getValue())
          .isEqualTo(sql("SELECT * FROM plain WHERE " + test.getKey()));
      // A single key counts as read even if it is missing.
      assertThat(rowsServed("ranged") - before)
          .as(test.getKey())
          .isLessThanOrEqualTo(test.getValue() + 1L);
    }
    assertThat(sql("SELECT * FROM ranged")).isEqualTo(sql("SELECT * FROM plain"));
    assertThat(
            sql(
                "SELECT count(*), sum(a.v) FROM ranged a JOIN plain USING (k) JOIN ranged b ON b.v = plain.v"))
        .containsExactly("10000\t49995000");
    assertThat(sql("EXPLAIN EXTENDED SELECT * FROM ranged WHERE k >= 'k4'"))
        .anyMatch(line -> line.contains("regions: 2"));
  }

  @Test
  void rangesOfSignedKeysFindWhatFilesDo() throws IOException {
    createInHBase("signed", toBytes((short) 100), toBytes((short) -100));
    create("EXTERNAL TABLE signed (k SMALLINT, v INT)", ":key#b,f:v");
    List<Integer> keys = List.of(-32768, -257, -256, -100, -1, 0, 1, 100, 255, 256, 32767);
    sql(
        "CREATE TABLE plain AS SELECT cast(k AS SMALLINT) AS k, 1 AS v FROM (SELECT explode(array(%s)) AS k) keys"
            .formatted(keys.toString().replaceAll("[\\[\\]]", "")));
    sql("INSERT INTO signed SELECT * FROM plain");
    Random random = new Random(1);
    List<String> operators = List.of("=", "<", "<=", ">", ">=");
    for (int round = 0; round < 40; round++) {
      List<String> tests =
          Stream.generate(
                  () ->
                      "k %s cast(%d AS SMALLINT)"
                          .formatted(
                              operators.get(random.nextInt(5)),
                              keys.get(random.nextInt(keys.size()))))
              .limit(1 + random.nextInt(2))
              .toList();
      String where = " WHERE " + String.join(" AND ", tests) + " ORDER BY k";
      assertThat(sql("SELECT k FROM signed" + where))
          .as(where)
          .isEqualTo(sql("SELECT k FROM plain" + where));
    }
    long before = rowsServed("signed");
    assertThat(sql("SELECT k FROM signed WHERE k BETWEEN -1 AND 1 ORDER BY k"))
        .containsExactly("-1", "0", "1");
    assertThat(rowsServed("signed") - before).isEqualTo(3);
  }

  @Test
  void writeReplacesCellsByKeyAndFailedOneStoresNothing() throws IOException {
    create(
        "TABLE pairs (k INT, a STRING, b STRING)",
        ":key,f:a,f:b",
        "'hbase.mapred.output.outputtable'='pairs'");
    sql(
        "CREATE TABLE log (k INT); INSERT INTO pairs VALUES (1, 'a', 'b'), (2, 'c', 'd'), (2, 'e', NULL)");
    sql("INSERT OVERWRITE TABLE pairs VALUES (1, NULL, 'new')");
    List<String> stored = List.of("1 f:a=a", "1 f:b=new", "2 f:a=e", "2 f:b=d");
    assertThat(cells("pairs")).isEqualTo(stored);
    assertThat(sql("SELECT a FROM pairs WHERE k = 2")).containsExactly("e");
    Map.of(
            "INSERT INTO pairs VALUES (3, 'a', 'b'), (NULL, 'a', 'b')", "row key cannot be NULL",
            "INSERT INTO pairs VALUES (3, 'a', 'b'), (4, NULL, NULL)", "No columns to insert",
            "INSERT INTO pairs VALUES (3, 'a', 'b'), (4, space(11000000), 'b')", "keyvalue.maxsize",
            "FROM pairs INSERT INTO pairs SELECT k + 5, a, b INSERT INTO log SELECT cast(assert_true(k = 1) AS INT)",
                "ASSERT_TRUE",
            "FROM pairs INSERT INTO log SELECT k INSERT INTO pairs SELECT NULL, a, b",
                "row key cannot be NULL")
        .forEach(this::assertFails);
    assertThat(cells("pairs")).isEqualTo(stored);
    assertThat(sql("SELECT * FROM log")).isEmpty();

    sql("ALTER TABLE pairs ADD COLUMNS (c STRING)");
    assertFails("SELECT * FROM pairs", "it has 4 columns");
    sql("ALTER TABLE pairs SET TBLPROPERTIES ('hbase.columns.mapping'=':key,f:a,f:b,g:c')");
    assertFails(
        "INSERT INTO pairs VALUES (5, 'a', 'b', NULL), (6, 'a', 'b', 'c')", "no column family 'g'");
    assertThat(cells("pairs")).isEqualTo(stored);
    sql("ALTER TABLE pairs SET TBLPROPERTIES ('hbase.columns.mapping'=':key,f:a,f:b,f:c')");
    assertThat(sql("SELECT * FROM pairs")).containsExactly("1\ta\tnew\tNULL", "2\te\td\tNULL");
  }

  @Test
  void managedTableComesAndGoesWithItsRows() throws IOException {
    TableName name = TableName.valueOf("shop.items");
    sql("CREATE DATABASE shop; USE shop");
    sql("CREATE TABLE items " + storedBy(":key,f:v") + " AS SELECT 'a' AS k, 1 AS v");
    assertThat(cells("shop.items")).containsExactly("a f:v=1");
    String definition = String.join("\n", sql("SHOW CREATE TABLE items"));
    assertThat(definition).contains("STORED BY \n  '" + HANDLER + "'").doesNotContain("LOCATION");
    assertThat(sql("DESCRIBE FORMATTED items"))
        .anyMatch(line -> line.matches("\\s*storage_handler\\s*" + HANDLER))
        .anyMatch(line -> line.matches("SerDe Library:.*HBaseSerDe.*"));

    sql("DROP TABLE items");
    assertThat(admin.tableExists(name)).isFalse();
    assertThat(sql("UNDROP TABLE items; SELECT * FROM items")).containsExactly("a\t1");
    sql("DROP TABLE items PURGE");
    assertThat(admin.listSnapshots()).noneMatch(snapshot -> snapshot.getTableName().equals(name));

    assertThat(sql(definition + "; SELECT * FROM items")).isEmpty();
    assertThat(admin.tableExists(name)).isTrue();
    sql("USE default; DROP DATABASE shop CASCADE");
    assertThat(admin.tableExists(name)).isFalse();
  }

  @Test
  void refusesWhatCannotWork() {
    String table = "CREATE TABLE bad (k INT, v DATE) ";
    Map.of(
            table + storedBy(":key"), "has 1 entries",
            table + storedBy(":key,v"), "'v' is not family:qualifier",
            table + storedBy(":key,f:"), "must be a map",
            table + storedBy(":key,f:v#b"), "date has no binary form",
            table + storedBy(":key,f:v#x"), "storage type 'x'",
            table + "STORED BY '" + HANDLER + "'", "hbase.columns.mapping is missing",
            table + storedBy("f:v") + " LOCATION '/x'", "LOCATION cannot be used",
            table + "PARTITIONED BY (p INT) " + storedBy("f:v"), "PARTITIONED BY cannot be used",
            table + storedBy("f:v") + " TBLPROPERTIES ('hbase.table.name'='a b')",
                "hbase.table.name",
            table + storedBy("f:v") + " TBLPROPERTIES ('hbase.table.name'='nowhere:t')", "nowhere")
        .forEach(this::assertFails);
    assertThat(sql("SHOW TABLES")).isEmpty();
    create("EXTERNAL TABLE strict (k INT, v INT)", "f:v");
    Map.of(
            "CREATE EXTERNAL TABLE bad (k INT, v INT) "
                + storedBy("g:v")
                + " TBLPROPERTIES ('hbase.table.name'='strict')",
            "no column family 'g'",
            "LOAD DATA INPATH '/x' INTO TABLE strict",
            "non-native",
            "TRUNCATE TABLE strict FORCE",
            "non-native",
            "EXPORT TABLE strict TO '/x'",
            "non-native",
            "ALTER TABLE strict RENAME TO other",
            "non-native",
            "ALTER TABLE strict UNSET TBLPROPERTIES ('storage_handler')",
            "Only STORED BY")
        .forEach(this::assertFails);
  }

  @Test
  void unreachableClusterIsNamedAndKeepsItsTable() {
    create("TABLE kept (k INT, v INT)", "f:v");
    String nobody = Loopback.HOST + ":" + Loopback.freePort();
    sql("SET skep.hbase.timeout=1; SET hbase.zookeeper.quorum=" + nobody);
    for (String statement :
        List.of("SELECT * FROM kept", "INSERT INTO kept VALUES (1, 1)", "DROP TABLE kept")) {
      assertFails(statement, nobody + " (hbase.zookeeper.quorum)");
    }
    assertThat(sql("SHOW TABLES")).containsExactly("kept");
  }

  @Test
  void commandLineReadsHBaseSiteAndItsCheckChangesNothing() throws IOException {
    Files.writeString(
        folder.resolve("hbase-site.xml"),
        "<configuration><property><name>hbase.zookeeper.quorum</name><value>%s</value></property></configuration>"
            .formatted(server.quorum()));
    String create = "CREATE TABLE site (k INT, v INT) " + storedBy("f:v") + ";";
    Path script = Files.writeString(folder.resolve("drop.hql"), create + "DROP TABLE site PURGE;");
    Skep skep = new Skep(folder.resolve("home"));
    ProcessBuilder run =
        skep.command(
            "-S",
            "-e",
            "SET skep.hbase.timeout=120;"
                + create
                + "INSERT INTO site VALUES (1, 2); SELECT * FROM site");
    ProcessBuilder check = skep.command("check", script.toString());
    Stream.of(run, check)
        .forEach(command -> command.environment().put("HBASE_CONF_DIR", folder.toString()));
    assertThat(Child.run(run)).isEqualTo(new Child.Exit(0, "1\t2\n", ""));
    Child.run(check).lines();
    assertThat(cells("site")).containsExactly("1 f:v=2");
  }

  @Test
  void sparkExecutorsReadAndWrite() throws IOException {
    createInHBase("spread", toBytes("m"));
    create("EXTERNAL TABLE spread (k STRING, v INT)", ":key,f:v#b");
    sql("INSERT INTO spread VALUES ('a', 1), ('n', 2), ('z', 3)");
    try (SparkCluster cluster = new SparkCluster(folder, 1)) {
      StringBuilder script = new StringBuilder("SET skep.hbase.timeout=120;");
      script.append("SET hbase.zookeeper.quorum=" + server.quorum() + ";");
      cluster.settings().forEach((key, value) -> script.append("SET " + key + "=" + value + ";"));
      script.append(
          """
          INSERT INTO spread SELECT concat(k, k), v * 10 FROM spread WHERE k < 'z';
          SELECT a.k, b.v FROM spread a JOIN spread b ON b.k = concat(a.k, a.k) ORDER BY a.k
          """);
      assertThat(new Skep(folder.resolve("home")).sql(script.toString()))
          .containsExactly("a\t10", "n\t20");
      assertThat(cluster.worker(0).log()).contains("Asked to launch executor");
    }
    assertThat(cells("spread")).contains("nn f:v=" + Bytes.toStringBinary(toBytes(20)));
  }

  private List<String> sql(String script) {
    return session.execute(script).lines();
  }

  private void assertFails(String statement, String message) {
    assertThatThrownBy(() -> sql(statement), statement).hasMessageContaining(message);
  }

  private void create(String head, String mapping, String... properties) {
    sql(
        "CREATE "
            + head
            + " "
            + storedBy(mapping)
            + (properties.length == 0
                ? ""
                : " TBLPROPERTIES (" + String.join(",", properties) + ")"));
  }

  private static String storedBy(String mapping) {
    return "STORED BY '%s' WITH SERDEPROPERTIES ('hbase.columns.mapping'='%s')"
        .formatted(HANDLER, mapping);
  }

  private static void createInHBase(String name, byte[]... splitKeys) throws IOException {
    admin.createTable(
        TableDescriptorBuilder.newBuilder(TableName.valueOf(name))
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
            .setColumnFamily(ColumnFamilyDescriptorBuilder.of("g"))
            .build(),
        splitKeys);
  }

  private static Put row(String key, long timestamp) {
    return new Put(toBytes(key), timestamp);
  }

  private static void put(String name, Put... rows) throws IOException {
    try (Table table = server.client().getTable(TableName.valueOf(name))) {
      table.put(List.of(rows));
    }
  }

  private static List<String> cells(String name) throws IOException {
    List<String> cells = new ArrayList<>();
    try (Table table = server.client().getTable(TableName.valueOf(name));
        ResultScanner rows = table.getScanner(new Scan())) {
      for (Result row : rows) {
        for (Cell cell : row.rawCells()) {
          cells.add(
              "%s %s:%s=%s"
                  .formatted(
                      Stream.of(
                              row.getRow(),
                              CellUtil.cloneFamily(cell),
                              CellUtil.cloneQualifier(cell),
                              CellUtil.cloneValue(cell))
                          .map(Bytes::toStringBinary)
                          .toArray()));
        }
      }
    }
    return cells;
  }

  /** How many rows the server has read from a table so far. */
  private static long rowsServed(String name) throws IOException {
    return admin
        .getRegionMetrics(admin.getRegionServers().iterator().next(), TableName.valueOf(name))
        .stream()
        .mapToLong(RegionMetrics::getReadRequestCount)
        .sum();
  }
}
