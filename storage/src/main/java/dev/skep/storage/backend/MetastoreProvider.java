package dev.skep.storage.backend;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import java.time.Duration;
import java.time.temporal.ChronoUnit;

/** Reaches an existing Hive metastore. The part {@code metastore} implements it. */
public interface MetastoreProvider {
  Setting<String> URIS =
      Setting.ofString("hive.metastore.uris", "")
          .alsoCalled("metastore.thrift.uris")
          .doc("A Hive metastore to use as the catalog, such as `thrift://host:9083`.");

  Setting<Duration> TIMEOUT =
      Setting.ofDuration("hive.metastore.client.socket.timeout", "600s", ChronoUnit.SECONDS)
          .doc("How long one call to the metastore may take.");

  Setting<String> DATABASE =
      Setting.ofString("skep.metastore.database", "skep_commits")
          .requiring(name -> name.matches("[a-z0-9_]+"), "a lower-case name")
          .doc(
              "The metastore's database in which Skep records unfinished writes. All who share a metastore must name the same one.");

  Setting<Integer> LEASE =
      Setting.ofInt("skep.metastore.lease", 60)
          .requiring(seconds -> seconds >= 1 && seconds <= 300, "1 to 300 seconds")
          .doc(
              "Seconds after which others may free the metastore locks of a session that is silent.");

  Backend open(Settings settings, Site site);
}
