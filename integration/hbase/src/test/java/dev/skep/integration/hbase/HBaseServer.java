package dev.skep.integration.hbase;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.master.HMaster;

/**
 * A standalone HBase in a process of its own: ZooKeeper, a master and a region server, on loopback.
 */
final class HBaseServer implements AutoCloseable {
  private final int port = Loopback.freePort();
  private final Child server;
  private final Connection client;

  HBaseServer(Path folder) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xmx1g",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Dzookeeper.forceSync=no",
                "-Dslf4j.provider=org.slf4j.simple.SimpleServiceProvider",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=info",
                "-cp",
                System.getProperty("java.class.path"),
                HMaster.class.getName()));
    Map.ofEntries(
            Map.entry("hbase.tmp.dir", folder),
            Map.entry(HConstants.ZOOKEEPER_QUORUM, quorum()),
            Map.entry("hbase.master.hostname", "localhost"),
            Map.entry("hbase.master.ipc.address", Loopback.HOST),
            Map.entry("hbase.master.port", 0),
            Map.entry("hbase.master.info.port", -1),
            Map.entry("hbase.unsafe.regionserver.hostname", "localhost"),
            Map.entry("hbase.regionserver.ipc.address", Loopback.HOST),
            Map.entry("hbase.regionserver.port", 0),
            Map.entry("hbase.regionserver.info.port", -1),
            Map.entry("hbase.unsafe.stream.capability.enforce", false),
            Map.entry("hbase.wal.provider", "filesystem"),
            Map.entry("hbase.procedure.remote.dispatcher.delay.msec", 1),
            Map.entry("zookeeper.session.timeout.localHBaseCluster", 120_000))
        .forEach((key, value) -> arguments.add("-D" + key + "=" + value));
    arguments.add("start");
    server = Child.start(Child.java(arguments.toArray(String[]::new)));
    Configuration configuration = HBaseConfiguration.create();
    configuration.set(HConstants.ZOOKEEPER_QUORUM, quorum());
    server.awaitText("Master has completed initialization");
    client = ConnectionFactory.createConnection(configuration);
  }

  String quorum() {
    return Loopback.HOST + ":" + port;
  }

  /** HBase's own client. */
  Connection client() {
    return client;
  }

  @Override
  public void close() throws IOException {
    try (server) {
      client.close();
    }
  }
}
