package dev.skep.integration.metastore;

import static java.util.stream.Collectors.joining;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Starts Hive's own metastore servers, each on Derby and with its warehouse in a given folder. */
final class HiveServers {
  private static final Path HIVE_4 =
      Skep.root().resolve("integration/metastore/target/apache-hive-metastore-4.0.1-bin");

  private HiveServers() {}

  static Child hive2(Path folder, int port) {
    return Child.start(
            java(
                folder,
                System.getProperty("java.class.path"),
                "-Ddatanucleus.connectionPoolingType=HikariCP",
                "-Dhive.metastore.schema.verification=false",
                Hive2Server.class.getName(),
                Integer.toString(port)))
        .awaitPort(port);
  }

  static Child hive4(Path folder, int port) {
    // Hive's distribution expects Hadoop, and what Hadoop brings, to be there already.
    String classPath =
        Stream.concat(
                Stream.of(HIVE_4.resolve("lib") + File.separator + "*"),
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(
                        jar -> !jar.matches(".*/(hive|datanucleus|derby|javax.jdo|log4j)[^/]*jar")))
            .collect(joining(File.pathSeparator));
    Child.run(
            java(
                folder,
                classPath,
                "org.apache.hadoop.hive.metastore.tools.schematool.MetastoreSchemaTool",
                "-dbType",
                "derby",
                "-initSchema"))
        .lines();
    return Child.start(
            java(
                folder,
                classPath,
                "-Dmetastore.thrift.bind.host=" + Loopback.HOST,
                // The defaults name classes of Hive's query engine.
                "-Dmetastore.task.threads.always=org.apache.hadoop.hive.metastore.events.EventCleanerTask",
                "-Dmetastore.expression.proxy=org.apache.hadoop.hive.metastore.DefaultPartitionExpressionProxy",
                "org.apache.hadoop.hive.metastore.HiveMetaStore",
                "-p",
                Integer.toString(port)))
        .awaitPort(port);
  }

  private static ProcessBuilder java(Path folder, String classPath, String... rest) {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-Xmx600m",
                "-cp",
                classPath,
                "-Dderby.system.durability=test",
                "-Dhive.metastore.warehouse.dir=file:" + folder.resolve("warehouse")));
    arguments.addAll(List.of(rest));
    ProcessBuilder command =
        Child.java(arguments.toArray(String[]::new)).directory(folder.toFile());
    command.environment().put("METASTORE_HOME", HIVE_4.toString());
    return command;
  }
}
