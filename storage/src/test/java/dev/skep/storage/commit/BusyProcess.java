package dev.skep.storage.commit;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/** Another process on the same warehouse, for the tests to start. */
public final class BusyProcess {
  private BusyProcess() {}

  static Process start(Path folder, String task) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "--enable-native-access=ALL-UNNAMED",
            "-Dorg.sqlite.lib.path=" + System.getProperty("org.sqlite.lib.path"),
            "-cp",
            System.getProperty("java.class.path"),
            BusyProcess.class.getName(),
            folder.toString(),
            task)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }

  public static void main(String[] arguments) throws IOException {
    Site site = TestWarehouse.site(Path.of(arguments[0]), Clock.systemUTC());
    try (Warehouse warehouse = Warehouse.open(site, () -> Settings.DEFAULTS, Notices.IGNORED)) {
      Table table = tableOf(warehouse);
      if (!arguments[1].equals("stall")) {
        TestWarehouse.write(warehouse, table, List.of("x"), false, arguments[1]);
        return;
      }
      try (Transaction transaction = warehouse.begin(new Access().overwrite(table, List.of()))) {
        TestWarehouse.fill(warehouse, transaction.table(table).stage(), "never committed");
        System.out.println("staged");
        System.in.readAllBytes();
      }
    }
  }

  /** The shared table, which whoever comes first creates. */
  static Table tableOf(Warehouse warehouse) {
    TableName name = new TableName("default", "t");
    try (Transaction transaction = warehouse.begin(new Access().define(name))) {
      if (warehouse.catalog().table(name).isEmpty()) {
        transaction.table(TestWarehouse.define(warehouse, name, "p")).create();
        transaction.commit();
      }
      return warehouse.catalog().table(name).orElseThrow();
    }
  }
}
