package dev.skep.integration.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Child.Exit;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStoreClient;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.EnvironmentContext;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.ForeignKeysRequest;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.SQLForeignKey;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.Client;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestInstance.Lifecycle;
import org.junit.jupiter.api.io.TempDir;

/** What must hold with a metastore of any version. Each test has a database of its own. */
@TestInstance(Lifecycle.PER_CLASS)
abstract class ExistingMetastore {
  private static final short ALL = -1;
  private static final String ACCURATE = "COLUMN_STATS_ACCURATE";

  final int port = Loopback.freePort();
  Path folder;
  HiveMetaStoreClient hive;
  String database;

  /** For the few things that Hive 2's client does through a call which Hive 4 has removed. */
  Client thrift;

  private Child server;

  abstract Child start(Path folder);

  @BeforeAll
  void startMetastore(@TempDir Path temporary) throws TException {
    folder = temporary;
    server = start(folder);
    HiveConf configuration = new HiveConf();
    configuration.set("hive.metastore.uris", uri(port));
    hive = new HiveMetaStoreClient(configuration);
    TSocket socket = new TSocket(Loopback.HOST, port);
    socket.open();
    thrift = new Client(new TBinaryProtocol(socket));
  }

  @BeforeEach
  void createDatabase(TestInfo test) throws TException {
    database = test.getTestMethod().orElseThrow().getName().toLowerCase(Locale.ROOT);
    hive.createDatabase(new Database(database, null, null, Map.of()));
  }

  @AfterAll
  void stopMetastore() {
    hive.close();
    thrift.getInputProtocol().getTransport().close();
    server.close();
  }

  @Test
  void readsAndExtendsHivesTable() throws Exception {
    createVisits();

    assertThat(
            sql(
                """
                SELECT * FROM visits WHERE dt >= '2024-01-02';
                INSERT INTO visits PARTITION (dt) VALUES ('cy', 3, '2024-01-03'), ('di', 4, 'a/b');
                SELECT sum(hits) FROM visits;
                SELECT name FROM visits WHERE dt = 'a/b'
                """))
        .containsExactly("bo\t2\t2024-01-02", "10", "di");

    assertThat(hive.listPartitionNames(database, "visits", ALL))
        .containsExactly("dt=2024-01-01", "dt=2024-01-02", "dt=2024-01-03", "dt=a%2Fb");
    Partition added = hive.getPartition(database, "visits", List.of("2024-01-03"));
    assertThat(added.getSd().getCols()).isEqualTo(table("visits").getSd().getCols());
    assertThat(pathOf(added.getSd()).resolve("000000_0")).hasContent("cy\u00013");
    assertThat(hive.getAllTables("skep_commits")).isEmpty();
  }

  @Test
  void keepsWhatItDoesNotModelAndRemovesStaleStatistics() throws Exception {
    createVisits();
    Table flat = newTable("flat");
    flat.getParameters().putAll(Map.of(ACCURATE, "{\"BASIC_STATS\":\"true\"}", "numRows", "0"));
    hive.createTable(flat);
    assertThat(table("flat").getParameters()).containsKey(ACCURATE);

    sql(
        """
        ALTER TABLE visits SET TBLPROPERTIES ('team' = 'web');
        INSERT INTO visits PARTITION (dt = '2024-01-01') VALUES ('al', 5);
        INSERT INTO flat VALUES ('al', 5)
        """);

    Table visits = table("visits");
    assertThat(visits.getParameters()).containsEntry("team", "web").containsEntry("kept", "yes");
    assertThat(visits.getRetention()).isEqualTo(7);
    Partition written = hive.getPartition(database, "visits", List.of("2024-01-01"));
    for (StorageDescriptor storage : List.of(visits.getSd(), written.getSd())) {
      assertThat(storage.getParameters()).containsEntry("tier", "cold");
      assertThat(storage.getSerdeInfo().getName()).isEqualTo("plain");
    }
    assertThat(written.getParameters()).doesNotContainKeys(ACCURATE, "numRows");
    assertThat(table("flat").getParameters()).doesNotContainKeys(ACCURATE, "numRows");
    assertThat(hive.getPartition(database, "visits", List.of("2024-01-02")).getParameters())
        .containsKey(ACCURATE)
        .containsEntry("numRows", "1");
  }

  @Test
  void movesAndRemovesFilesItself() throws Exception {
    assertThat(
            sql(
                """
                CREATE TABLE a (n INT) PARTITIONED BY (p INT) CLUSTERED BY (n) INTO 2 BUCKETS STORED AS ORC;
                INSERT INTO a PARTITION (p) VALUES (1, 1), (2, 2), (3, 10);
                ALTER TABLE a RENAME TO b;
                ALTER TABLE b PARTITION (p = 1) RENAME TO PARTITION (p = 4);
                ALTER TABLE b ADD COLUMNS (s STRING) CASCADE;
                ALTER TABLE b DROP PARTITION (p = 2);
                DROP TABLE b;
                UNDROP TABLE b;
                CREATE VIEW v AS SELECT n, p FROM b WHERE p > 3;
                SELECT * FROM v ORDER BY p
                """))
        .containsExactly("1\t4", "3\t10");

    assertThat(hive.getAllTables(database)).containsExactlyInAnyOrder("b", "v");
    assertThat(table("b").getSd().getNumBuckets()).isEqualTo(2);
    assertThat(pathOf(table("b").getSd())).hasFileName("b");
    assertThat(hive.listPartitions(database, "b", ALL))
        .hasSize(2)
        .allSatisfy(
            partition -> {
              assertThat(pathOf(partition.getSd())).hasParent(pathOf(table("b").getSd()));
              assertThat(pathOf(partition.getSd())).isNotEmptyDirectory();
              assertThat(partition.getSd().getCols()).hasSize(2);
            });
  }

  @Test
  void managesDatabasesFunctionsAndKeys() throws Exception {
    assertThat(
            sql(
                """
                CREATE DATABASE shop COMMENT 'sales';
                ALTER DATABASE shop SET DBPROPERTIES ('a' = 'b');
                CREATE TABLE shop.t AS SELECT 1 AS n;
                CREATE FUNCTION shout AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';
                SELECT shout('a'), n FROM shop.t;
                CREATE TABLE old (id INT, CONSTRAINT pk PRIMARY KEY (id) DISABLE);
                CREATE TABLE child (id INT, CONSTRAINT fk FOREIGN KEY (id) REFERENCES old (id) DISABLE);
                ALTER TABLE old RENAME TO parent;
                SHOW DATABASES LIKE 's%'
                """))
        .containsExactly("A\t1", "shop");
    assertThat(hive.getFunctions(database, "*")).containsExactly("shout");
    assertThat(hive.getForeignKeys(new ForeignKeysRequest(null, null, database, "child")))
        .extracting(SQLForeignKey::getFk_name)
        .containsExactly("fk");
    assertThat(hive.getDatabase("shop").getParameters()).containsEntry("a", "b");
    assertThat(folder.resolve("warehouse/shop.db/t")).isNotEmptyDirectory();

    sql("DROP DATABASE shop CASCADE; DROP TABLE parent; DROP FUNCTION shout");

    assertThat(hive.getAllDatabases()).doesNotContain("shop");
    assertThat(hive.getAllTables(database)).containsExactly("child");
    assertThat(folder.resolve("warehouse/shop.db")).doesNotExist();
  }

  @Test
  void keepsForeignKeysWhenTheirParentGetsAColumn() throws Exception {
    sql(
        """
        CREATE TABLE parent (id INT, CONSTRAINT own PRIMARY KEY (id) DISABLE);
        CREATE TABLE child (id INT, CONSTRAINT up FOREIGN KEY (id) REFERENCES parent (id) DISABLE);
        ALTER TABLE parent ADD COLUMNS (s STRING)
        """);

    assertThat(hive.getForeignKeys(new ForeignKeysRequest(null, null, database, "child")))
        .extracting(SQLForeignKey::getFk_name)
        .containsExactly("up");
  }

  @Test
  void listsForeignTablesAndRefusesThemByName() throws Exception {
    Table handled = newTable("handled");
    handled.getParameters().put("storage_handler", "com.example.Handler");
    hive.createTable(handled);

    assertThat(sql("SHOW TABLES")).containsExactly("handled");
    for (String statement : List.of("SELECT * FROM handled", "DROP TABLE handled")) {
      assertThat(run(port, statement).errors()).contains("does not support", "com.example.Handler");
    }
    assertThat(hive.getAllTables(database)).containsExactly("handled");
  }

  @Test
  void undoesWhatWentBeforeARefusal() throws Exception {
    createVisits();

    Exit exit =
        run(
            port,
            """
            SET hive.metastore.disallow.incompatible.col.type.changes=false;
            ALTER TABLE visits CHANGE name name ARRAY<INT> CASCADE
            """);

    assertThat(exit.errors()).contains("The Hive metastore refused to alter the table");
    assertThat(hive.listPartitions(database, "visits", ALL))
        .extracting(partition -> partition.getSd().getCols().getFirst().getType())
        .containsExactly("string", "string");
    assertThat(hive.getAllTables("skep_commits")).isEmpty();
  }

  /** The table {@code visits}, with one row in each of two partitions, as Hive would leave it. */
  void createVisits() throws TException, IOException {
    Table visits = newTable("visits");
    visits.setPartitionKeys(List.of(new FieldSchema("dt", "string", null)));
    hive.createTable(visits);
    for (var day : Map.of("2024-01-01", "ann\u00011", "2024-01-02", "bo\u00012").entrySet()) {
      Partition partition = hive.appendPartition(database, "visits", List.of(day.getKey()));
      Files.writeString(pathOf(partition.getSd()).resolve("000000_0"), day.getValue() + "\n");
      partition.getParameters().put(ACCURATE, "{\"BASIC_STATS\":\"true\"}");
      partition.getParameters().put("numRows", "1");
      hive.alter_partition(
          database,
          "visits",
          partition,
          new EnvironmentContext(Map.of("DO_NOT_UPDATE_STATS", "true")));
    }
  }

  Table newTable(String name) {
    StorageDescriptor storage = new StorageDescriptor();
    storage.setCols(
        List.of(new FieldSchema("name", "string", "who"), new FieldSchema("hits", "int", null)));
    storage.setInputFormat("org.apache.hadoop.mapred.TextInputFormat");
    storage.setOutputFormat("org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat");
    storage.setSerdeInfo(
        new SerDeInfo("plain", "org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe", Map.of()));
    storage.setParameters(Map.of("tier", "cold"));
    Map<String, String> parameters = new HashMap<>(Map.of("kept", "yes"));
    return new Table(
        name,
        database,
        "ann",
        0,
        0,
        7,
        storage,
        List.of(),
        parameters,
        null,
        null,
        "MANAGED_TABLE");
  }

  Table table(String name) throws TException {
    return thrift.get_table_req(new GetTableRequest(database, name)).getTable();
  }

  List<String> sql(String script) {
    return run(port, script).lines();
  }

  Exit run(int metastorePort, String script) {
    return Child.run(command("home", metastorePort, script));
  }

  /** Each home stands for another machine, which shares only the metastore and the files. */
  ProcessBuilder command(String home, int metastorePort, String script, String... options) {
    // Nothing listens at the first address, so each run also goes on to the second.
    String uris = uri(Loopback.freePort()) + "," + uri(metastorePort);
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(
        List.of(
            "--hiveconf",
            "hive.metastore.uris=" + uris,
            "--database",
            database,
            "-S",
            "-e",
            script));
    return new Skep(folder.resolve(home)).command(arguments.toArray(String[]::new));
  }

  static Path pathOf(StorageDescriptor storage) {
    return Path.of(storage.getLocation().substring("file:".length()));
  }

  private static String uri(int port) {
    return "thrift://" + Loopback.HOST + ":" + port;
  }
}
