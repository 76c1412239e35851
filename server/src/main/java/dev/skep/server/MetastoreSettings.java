package dev.skep.server;

import dev.skep.core.setting.Setting;

/** The settings of the metastore service, whose code is in a part. */
public final class MetastoreSettings {
  public static final Setting<String> HOST =
      Setting.ofString("hive.metastore.thrift.bind.host", "localhost")
          .doc("The address on which the metastore service listens.");
  public static final Setting<Integer> PORT =
      Endpoint.portSetting("hive.metastore.port", 9083)
          .doc("The port of the metastore service. 0 takes any free one.");
  public static final Setting<Boolean> OPEN_TO_ANYONE =
      Setting.ofBoolean("skep.metastore.open.to.anyone", false)
          .doc(
              "Lets the metastore service listen beyond loopback. It has no login, so anybody who reaches it can drop any table.");

  private MetastoreSettings() {}
}
