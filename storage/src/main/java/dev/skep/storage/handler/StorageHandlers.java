package dev.skep.storage.handler;

import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.part.Part;
import dev.skep.core.setting.Setting;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Locale;
import java.util.Optional;

/** The handlers there are, which is HBase's alone. */
public final class StorageHandlers {
  /** The table property in which Hive keeps the class of {@code STORED BY}. */
  public static final String PROPERTY = "storage_handler";

  public static final Setting<String> HBASE_QUORUM =
      Setting.ofString("hbase.zookeeper.quorum", "127.0.0.1")
          .doc(
              "The ZooKeeper servers of HBase, as `host[:port],…`. Every other `hbase.*` and `zookeeper.*` setting goes to HBase's client too.");
  public static final Setting<Integer> HBASE_TIMEOUT =
      Setting.ofInt("skep.hbase.timeout", 10)
          .requiring(seconds -> seconds > 0, "1 or more seconds")
          .doc("Seconds that a statement waits for HBase's first answer.");

  private static final String HBASE_PACKAGE = "org.apache.hadoop.hive.hbase.";
  private static final String HBASE_HANDLER = HBASE_PACKAGE + "HBaseStorageHandler";
  private static final Part HBASE = new Part("hbase");

  private StorageHandlers() {}

  public static boolean isHandled(Table table) {
    return table.properties().containsKey(PROPERTY);
  }

  public static boolean isKnown(String handler) {
    return handler.equals(HBASE_HANDLER);
  }

  /** The class names that go with a handler. Fails for one that Skep does not have. */
  public static StorageFormat formatOf(String handler) {
    checkKnown(handler);
    return new StorageFormat(
        HBASE_PACKAGE + "HiveHBaseTableInputFormat",
        HBASE_PACKAGE + "HiveHBaseTableOutputFormat",
        HBASE_PACKAGE + "HBaseSerDe");
  }

  public static boolean ownsSerDe(String serde) {
    return formatOf(HBASE_HANDLER).serde().equals(serde);
  }

  /** Whether a setting goes to HBase's client. */
  public static boolean isForHBase(String key) {
    return key.startsWith("hbase.") || key.startsWith("zookeeper.");
  }

  /** Empty for a table of files. */
  public static Optional<HandledTable> bind(Layout layout, StorageContext context) {
    Optional<String> handler = layout.property(PROPERTY);
    handler.ifPresent(StorageHandlers::checkKnown);
    return handler.map(_ -> HBASE.load(StorageHandler.class).bind(layout, context));
  }

  private static void checkKnown(String handler) {
    if (!isKnown(handler)) {
      throw ErrorCode.NOT_SUPPORTED.of(
          handler.toLowerCase(Locale.ROOT).contains("iceberg")
              ? "Iceberg tables"
              : "the storage handler " + handler);
    }
  }
}
