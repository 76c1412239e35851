package dev.skep.integration.cluster;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.hadoop.yarn.server.MiniYARNCluster;

/** A resource manager and one node manager in this process, with a second queue. */
final class YarnServer implements AutoCloseable {
  static final String QUEUE = "nightly";

  private static final String SCHEDULER = "yarn.scheduler.capacity.";

  private final MiniYARNCluster cluster;

  YarnServer(Path folder, Map<String, String> site) {
    // The mini cluster takes its folder from nowhere else.
    System.setProperty("test.build.data", folder.toString());
    Configuration configuration = new YarnConfiguration();
    site.forEach(configuration::set);
    configuration.set(SCHEDULER + "root.queues", "default," + QUEUE);
    configuration.set(SCHEDULER + "root.default.capacity", "10");
    configuration.set(SCHEDULER + "root." + QUEUE + ".capacity", "90");
    configuration.set(SCHEDULER + "maximum-am-resource-percent", "1");
    configuration.setBoolean(YarnConfiguration.NM_DISK_HEALTH_CHECK_ENABLE, false);
    configuration.setInt(YarnConfiguration.RM_NM_HEARTBEAT_INTERVAL_MS, 200);
    // Like a cluster's nodes, this one offers no Java that could run Skep.
    configuration.set(YarnConfiguration.NM_ENV_WHITELIST, "PATH,LANG");
    cluster = new MiniYARNCluster("yarn", 1, 1, 1);
    cluster.init(configuration);
    cluster.start();
  }

  /** What a client needs in {@code yarn-site.xml}. */
  Map<String, String> settings() {
    return Stream.of(
            YarnConfiguration.RM_ADDRESS,
            YarnConfiguration.RM_SCHEDULER_ADDRESS,
            YarnConfiguration.RM_WEBAPP_ADDRESS)
        .collect(Collectors.toMap(key -> key, cluster.getConfig()::get));
  }

  List<ApplicationReport> applications() throws IOException, YarnException {
    try (YarnClient client = YarnClient.createYarnClient()) {
      client.init(cluster.getConfig());
      client.start();
      return client.getApplications();
    }
  }

  @Override
  public void close() {
    cluster.stop();
  }
}
