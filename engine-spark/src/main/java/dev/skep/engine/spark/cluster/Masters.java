package dev.skep.engine.spark.cluster;

import com.google.common.net.HostAndPort;
import dev.skep.core.error.ErrorCode;
import dev.skep.planner.engine.ClusterSettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.conf.HAUtil;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.SparkHadoopUtil;

/** Finds out quickly that a cluster is not there, which Spark and YARN take minutes to accept. */
final class Masters {
  private static final String STANDALONE = "spark://";
  private static final int STANDALONE_PORT = 7077;
  private static final Duration PATIENCE = Duration.ofSeconds(4);

  private static final ErrorCode UNREACHABLE =
      ErrorCode.execution("SPARK_UNREACHABLE", "Cannot reach %s at %s, which %s names: %s");

  private static final ErrorCode NO_YARN =
      ErrorCode.execution(
          "SPARK_UNREACHABLE",
          "spark.master is yarn, but nothing names its resource manager. Point HADOOP_CONF_DIR at the cluster's yarn-site.xml, or SET yarn.resourcemanager.address");

  private Masters() {}

  static void checkReachable(SparkConf conf) {
    String master = conf.get(ClusterSettings.MASTER.key());
    if (master.startsWith(STANDALONE)) {
      checkAny(
          "Spark's master",
          ClusterSettings.MASTER.key(),
          List.of(master.substring(STANDALONE.length()).split(",")),
          STANDALONE_PORT);
    } else if (master.equals("yarn")) {
      checkAny(
          "YARN's resource manager",
          YarnConfiguration.RM_ADDRESS,
          resourceManagers(conf),
          YarnConfiguration.DEFAULT_RM_PORT);
    }
  }

  private static List<String> resourceManagers(SparkConf conf) {
    Configuration yarn = new YarnConfiguration(SparkHadoopUtil.get().newConfiguration(conf));
    if (HAUtil.isHAEnabled(yarn)) {
      return HAUtil.getRMHAIds(yarn).stream()
          .map(
              id ->
                  yarn.get(
                      YarnConfiguration.RM_ADDRESS + "." + id,
                      yarn.get(YarnConfiguration.RM_HOSTNAME + "." + id, "")))
          .toList();
    }
    String address = yarn.get(YarnConfiguration.RM_ADDRESS);
    if (address.equals(YarnConfiguration.DEFAULT_RM_ADDRESS)) {
      throw NO_YARN.of();
    }
    return List.of(address);
  }

  private static void checkAny(
      String service, String setting, List<String> addresses, int defaultPort) {
    String problem = "no address";
    for (String address : addresses) {
      try (Socket socket = new Socket()) {
        HostAndPort place = HostAndPort.fromString(address.strip()).withDefaultPort(defaultPort);
        socket.connect(
            new InetSocketAddress(place.getHost(), place.getPort()), (int) PATIENCE.toMillis());
        return;
      } catch (UnknownHostException _) {
        problem = "there is no such host";
      } catch (IOException | IllegalArgumentException e) {
        problem = String.valueOf(e.getMessage());
      }
    }
    throw UNREACHABLE.of(service, String.join(",", addresses), setting, problem);
  }
}
