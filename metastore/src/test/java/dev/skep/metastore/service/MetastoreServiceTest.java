package dev.skep.metastore.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.setting.Settings;
import dev.skep.server.MetastoreSettings;
import dev.skep.server.Service;
import dev.skep.session.Environment;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.metastore.api.AlreadyExistsException;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.InvalidObjectException;
import org.apache.hadoop.hive.metastore.api.InvalidOperationException;
import org.apache.hadoop.hive.metastore.api.MetaException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.TableMeta;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.Client;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_fields_args;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TSocket;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The service through Thrift's generated client, in the ways that Trino and Airflow call it. */
class MetastoreServiceTest {
  private static final short ALL = -1;
  private static final String SHOP = "@hive#shop";

  private Path home;
  private Service service;
  private Client client;

  @BeforeEach
  void start(@TempDir Path folder) throws TException {
    home = folder.resolve("home");
    Environment environment =
        Environment.of(Map.of("SKEP_HOME", home.toString()), folder, Clock.systemUTC());
    service =
        new MetastoreServices()
            .start(environment, Settings.DEFAULTS.with(MetastoreSettings.PORT.key(), "0"));
    TSocket socket = new TSocket("localhost", port());
    socket.open();
    client = new Client(new TBinaryProtocol(socket));
    client.set_ugi("ann", List.of());
    client.create_database(new Database("shop", null, null, null));
    client.create_table(newTable("orders"));
    client.add_partitions(List.of(partition("2024-01-01", "9"), partition("2024-01-02", "10")));
  }

  @AfterEach
  void stop() {
    service.close();
    client.getInputProtocol().getTransport().close();
  }

  @Test
  void listsAndReads() throws TException {
    assertThat(client.get_databases("@hive#!")).containsExactly("default", "shop");
    assertThat(client.get_tables(SHOP, ".*")).containsExactly("orders");
    assertThat(client.get_table_meta(SHOP, "x|ord*", List.of()))
        .extracting(TableMeta::getTableType)
        .containsExactly("MANAGED_TABLE");
    assertThat(table("orders").getOwner()).isEqualTo("ann");
    assertThat(table("orders").getSd().getLocation()).isEqualTo("file:" + folderOf("orders"));
    assertThat(client.get_partition_names_ps(SHOP, "orders", List.of("", "10"), ALL))
        .containsExactly("dt=2024-01-02/hr=10");
    assertThat(client.get_partitions_by_names(SHOP, "orders", List.of("dt=2024-01-01/hr=9", "x=1")))
        .extracting(Partition::getValues)
        .containsExactly(List.of("2024-01-01", "9"));
    assertThat(client.get_num_partitions_by_filter(SHOP, "orders", "hr > 9")).isEqualTo(1);
  }

  @Test
  void answersTheCallThatHive4Removed() throws TException {
    TProtocol protocol = client.getOutputProtocol();
    protocol.writeMessageBegin(new TMessage("get_table", TMessageType.CALL, 7));
    new get_fields_args("shop", "orders").write(protocol);
    protocol.getTransport().flush();

    assertThat(protocol.readMessageBegin().type).isEqualTo(TMessageType.REPLY);
    assertThat(protocol.readFieldBegin().id).isZero();
    Table table = new Table();
    table.read(protocol);
    assertThat(table.getTableName()).isEqualTo("orders");
  }

  @Test
  void failsWithTheExceptionsThatClientsExpect() {
    assertThatThrownBy(() -> table("none")).isInstanceOf(NoSuchObjectException.class);
    assertThatThrownBy(() -> client.create_table(newTable("orders")))
        .isInstanceOf(AlreadyExistsException.class);
    assertThatThrownBy(() -> client.create_table(newTable("../x")))
        .isInstanceOf(InvalidObjectException.class);
    assertThatThrownBy(() -> client.create_table(new Table()))
        .isInstanceOf(InvalidObjectException.class);
    assertThatThrownBy(() -> client.drop_database(SHOP, true, false))
        .isInstanceOf(InvalidOperationException.class);
    assertThatThrownBy(() -> client.get_partitions_by_filter(SHOP, "orders", "n = 1", ALL))
        .isInstanceOf(MetaException.class);
  }

  @Test
  void addsAllPartitionsOrNone() throws TException {
    assertThatThrownBy(
            () ->
                client.add_partitions(List.of(partition("new", "1"), partition("2024-01-01", "9"))))
        .isInstanceOf(AlreadyExistsException.class);

    assertThat(client.get_partition_names(SHOP, "orders", ALL)).hasSize(2);
    assertThat(folderOf("orders/dt=new")).doesNotExist();
  }

  @Test
  void renamesWithTheFilesAndDropsIntoTheTrash() throws Exception {
    Files.writeString(folderOf("orders/dt=2024-01-01/hr=9/rows"), "1\n");
    Table renamed = table("orders");
    renamed.setTableName("sales");

    client.alter_table(SHOP, "orders", renamed);
    assertThat(
            client.get_partition_by_name(SHOP, "sales", "dt=2024-01-01/hr=9").getSd().getLocation())
        .isEqualTo("file:" + folderOf("sales/dt=2024-01-01/hr=9"));
    client.drop_partition(SHOP, "sales", List.of("2024-01-02", "10"), false);
    assertThat(folderOf("sales/dt=2024-01-02/hr=10")).exists();
    client.drop_table(SHOP, "sales", true);

    assertThat(folderOf("sales")).doesNotExist();
    assertThat(home.resolve("trash")).isDirectoryRecursivelyContaining("glob:**/rows");
  }

  @Test
  void leavesAProtectedFolder() throws TException {
    Table greedy = newTable("greedy");
    greedy.getSd().setLocation("file:" + home);
    client.create_table(greedy);

    client.drop_table(SHOP, "greedy", true);

    assertThat(folderOf("orders")).exists();
  }

  @Test
  void anUnknownCallCostsNoConnection() throws TException {
    assertThatThrownBy(() -> client.get_open_txns())
        .isInstanceOf(TApplicationException.class)
        .hasMessageContaining("get_open_txns");
    assertThat(client.get_all_tables(SHOP)).containsExactly("orders");
  }

  @ParameterizedTest
  @ValueSource(strings = {"474554202f20", "800100017fffffff", "80010001ffffffff"})
  void aMalformedCallCostsOnlyItsConnection(String bytes) throws Exception {
    try (Socket socket = new Socket("localhost", port())) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(HexFormat.of().parseHex(bytes));
      assertThat(socket.getInputStream().read()).isEqualTo(-1);
    }
    assertThat(client.get_all_tables(SHOP)).containsExactly("orders");
  }

  @Test
  void refusesToListenBeyondLoopback() {
    InetAddress everywhere = InetAddress.ofLiteral("0.0.0.0");

    assertThatThrownBy(() -> MetastoreServices.checkMayListenOn(everywhere, Settings.DEFAULTS))
        .hasMessageContaining("has no login");
  }

  private int port() {
    return Integer.parseInt(service.greeting().getFirst().replaceAll(".*:(\\d+) .*", "$1"));
  }

  private Table table(String name) throws TException {
    return client.get_table_req(new GetTableRequest("shop", name)).getTable();
  }

  private Path folderOf(String path) {
    return home.resolve("fs/user/hive/warehouse/shop.db").resolve(path);
  }

  private static Table newTable(String name) {
    Table table = new Table();
    table.setDbName("shop");
    table.setTableName(name);
    table.setSd(new StorageDescriptor());
    table.getSd().addToCols(new FieldSchema("n", "int", null));
    table.addToPartitionKeys(new FieldSchema("dt", "string", null));
    table.addToPartitionKeys(new FieldSchema("hr", "int", null));
    return table;
  }

  private static Partition partition(String... values) {
    return new Partition(List.of(values), "shop", "orders", 0, 0, null, null);
  }
}
