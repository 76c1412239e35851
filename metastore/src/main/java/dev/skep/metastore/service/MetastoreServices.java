package dev.skep.metastore.service;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.server.MetastoreSettings;
import dev.skep.server.Service;
import dev.skep.server.ServiceProvider;
import dev.skep.session.Environment;
import dev.skep.storage.backend.MetastoreProvider;
import dev.skep.storage.commit.Warehouse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Supplier;

/** Starts the metastore service. */
public final class MetastoreServices implements ServiceProvider {
  private static final ErrorCode METASTORE_EXPOSED =
      ErrorCode.execution(
          "METASTORE_EXPOSED",
          "The metastore's protocol has no login, so on %s anybody who can reach it could drop any table. Leave %s at localhost, or set %s=true");
  private static final ErrorCode METASTORE_CANNOT_LISTEN =
      ErrorCode.execution(
          "METASTORE_CANNOT_LISTEN",
          "The metastore service cannot listen on %s:%s (%s and %s): %s");

  @Override
  public Service start(Environment environment, Settings settings) {
    String host = settings.get(MetastoreSettings.HOST);
    int port = settings.get(MetastoreSettings.PORT);
    // A site's hive.metastore.uris names this very service, for the sake of its clients.
    Settings own = settings.with(MetastoreProvider.URIS.key(), "");
    Supplier<Warehouse> warehouses =
        () -> Warehouse.open(environment.site(), () -> own, System.err::println);
    try {
      InetAddress address = InetAddress.getByName(host);
      checkMayListenOn(address, settings);
      try (Warehouse warehouse = warehouses.get()) {
        // A catalog that cannot be opened fails now, and not for each client.
        warehouse.recover();
      }
      return Listener.start(new InetSocketAddress(address, port), warehouses);
    } catch (IOException e) {
      throw METASTORE_CANNOT_LISTEN
          .of(
              host,
              port,
              MetastoreSettings.HOST.key(),
              MetastoreSettings.PORT.key(),
              String.valueOf(e.getMessage()))
          .causedBy(e);
    }
  }

  static void checkMayListenOn(InetAddress address, Settings settings) {
    if (!address.isLoopbackAddress() && !settings.get(MetastoreSettings.OPEN_TO_ANYONE)) {
      throw METASTORE_EXPOSED.of(
          address.getHostAddress(),
          MetastoreSettings.HOST.key(),
          MetastoreSettings.OPEN_TO_ANYONE.key());
    }
  }
}
