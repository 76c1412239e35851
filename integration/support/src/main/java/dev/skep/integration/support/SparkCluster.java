package dev.skep.integration.support;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A standalone Spark cluster: a master and workers of one core each, all processes of their own.
 */
public final class SparkCluster implements AutoCloseable {
  private static final String EXECUTOR_OPTIONS =
      "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData";

  private final int port = Loopback.freePort();
  private final Child master;
  private final List<Child> workers = new ArrayList<>();

  /** The workers keep their files in the folder. */
  public SparkCluster(Path folder, int size) {
    master = start("master.Master", "--port", Integer.toString(port)).awaitPort(port);
    for (int number = 0; number < size; number++) {
      workers.add(
          start(
              "worker.Worker",
              "--cores",
              "1",
              "--memory",
              "1g",
              "--work-dir",
              folder.resolve("worker" + number).toString(),
              url()));
    }
    workers.forEach(worker -> worker.awaitText("Successfully registered with master"));
  }

  public String url() {
    return "spark://" + Loopback.HOST + ":" + port;
  }

  /** Killing it kills its executor too. */
  public Child worker(int number) {
    return workers.get(number);
  }

  /** What makes a session run on it. */
  public Map<String, String> settings() {
    return Map.of(
        "hive.execution.engine",
        "spark",
        "spark.master",
        url(),
        "spark.driver.host",
        Loopback.HOST,
        "spark.driver.bindAddress",
        Loopback.HOST,
        "spark.executor.memory",
        "700m",
        "spark.executor.extraJavaOptions",
        EXECUTOR_OPTIONS,
        "spark.executorEnv.SPARK_LOCAL_IP",
        Loopback.HOST,
        "hive.exec.reducers.max",
        "4");
  }

  @Override
  public void close() {
    workers.forEach(Child::close);
    master.close();
  }

  private static Child start(String program, String... arguments) {
    ProcessBuilder command =
        Child.java(
            "-Xmx256m",
            "-Dspark.master.rest.enabled=false",
            "-cp",
            Spark.home().resolve("jars").resolve("*").toString(),
            "org.apache.spark.deploy." + program,
            "--host",
            Loopback.HOST,
            "--webui-port",
            "0");
    command.command().addAll(List.of(arguments));
    command
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                Spark.home().toString(),
                "SPARK_LOCAL_IP",
                Loopback.HOST,
                "SPARK_SCALA_VERSION",
                "2.13",
                "JAVA_HOME",
                System.getProperty("java.home")));
    return Child.start(command);
  }
}
