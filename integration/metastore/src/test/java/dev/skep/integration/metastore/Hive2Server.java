package dev.skep.integration.metastore;

import dev.skep.integration.support.Loopback;
import java.net.InetSocketAddress;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.HiveMetaStore.HMSHandler;
import org.apache.hadoop.hive.metastore.IHMSHandler;
import org.apache.hadoop.hive.metastore.RetryingHMSHandler;
import org.apache.hadoop.hive.metastore.TSetIpAddressProcessor;
import org.apache.hadoop.hive.metastore.txn.TxnDbUtil;
import org.apache.thrift.server.TThreadPoolServer;
import org.apache.thrift.transport.TServerSocket;

/** Hive 2.3's metastore on loopback. Its own main method listens on every address. */
final class Hive2Server {
  private Hive2Server() {}

  public static void main(String[] arguments) throws Exception {
    HiveConf configuration = new HiveConf();
    // autoCreateAll would tie a key to its list of columns, which Hive's own schema does not.
    configuration.set("datanucleus.schema.autoCreateTables", "true");
    configuration.set("datanucleus.schema.autoCreateColumns", "true");
    IHMSHandler handler =
        RetryingHMSHandler.getProxy(
            configuration, new HMSHandler("metastore", configuration, false), false);
    TxnDbUtil.prepDb(configuration);
    TServerSocket socket =
        new TServerSocket(new InetSocketAddress(Loopback.HOST, Integer.parseInt(arguments[0])));
    new TThreadPoolServer(
            new TThreadPoolServer.Args(socket).processor(new TSetIpAddressProcessor<>(handler)))
        .serve();
  }
}
