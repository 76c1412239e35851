package dev.skep.storage.backend;

import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.storage.commit.Site;

/** Reaches an existing Hive metastore. The part {@code metastore} implements it. */
public interface MetastoreProvider {
  Setting<String> URIS =
      Setting.ofString("hive.metastore.uris", "")
          .alsoCalled("metastore.thrift.uris")
          .doc("A Hive metastore to use as the catalog, such as `thrift://host:9083`.");

  Backend open(Settings settings, Site site);
}
