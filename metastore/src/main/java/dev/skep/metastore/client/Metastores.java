package dev.skep.metastore.client;

import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.Backend;
import dev.skep.storage.backend.MetastoreProvider;
import dev.skep.storage.backend.Site;
import java.time.Duration;

/** Opens the catalog and the locks of the metastore that the settings name. */
public final class Metastores implements MetastoreProvider {
  @Override
  public Backend open(Settings settings, Site site) {
    String ownDatabase = settings.get(DATABASE);
    // The locks have a connection of their own, so that a long call delays no heartbeat.
    MetastoreLocks locks =
        new MetastoreLocks(
            new Connection(settings, site.user()),
            ownDatabase,
            site.user(),
            Duration.ofSeconds(settings.get(LEASE)));
    return new Backend(
        new MetastoreCatalog(new Connection(settings, site.user()), locks, ownDatabase, site),
        locks);
  }
}
