package dev.skep.integration.cluster;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.skep.integration.hadoop.S3Server;
import dev.skep.integration.hadoop.SiteFolder;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import dev.skep.integration.support.Spark;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The machine from which a cluster's users run scripts: its site files, and its commands. */
final class Gateway {
  private final Path folder;
  private final Path commands;

  Gateway(Path folder) throws IOException {
    this.folder = folder;
    commands = Files.createDirectories(folder.resolve("bin/compat"));
    Files.createSymbolicLink(
        folder.resolve("bin/skep"), Path.of(new Skep(folder).command().command().getFirst()));
    for (String name : List.of("hive", "hdfs")) {
      Files.copy(
          Skep.root().resolve("bin/compat").resolve(name), commands.resolve(name), COPY_ATTRIBUTES);
    }
  }

  void configure(String siteFile, Map<String, String> settings) throws IOException {
    SiteFolder.write(folder.resolve("conf").resolve(siteFile), settings);
  }

  ProcessBuilder hive(String script) {
    return command(commands.resolve("hive").toString(), "-S", "-e", script);
  }

  ProcessBuilder command(String... words) {
    ProcessBuilder command = new ProcessBuilder(words);
    Map<String, String> variables = command.environment();
    variables.putAll(S3Server.VARIABLES);
    variables.put("PATH", commands + File.pathSeparator + variables.get("PATH"));
    variables.put("SKEP_HOME", folder.resolve("home").toString());
    variables.put("SKEP_OPTS", "-XX:TieredStopAtLevel=1");
    variables.put("HADOOP_CONF_DIR", folder.resolve("conf").toString());
    variables.put("HIVE_CONF_DIR", folder.resolve("conf").toString());
    variables.put("SPARK_HOME", Spark.home().toString());
    variables.put("SPARK_LOCAL_IP", Loopback.HOST);
    return command;
  }
}
