package dev.skep.storage.commit;

import dev.skep.core.Notices;
import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.Backends;
import dev.skep.storage.backend.Site;
import dev.skep.storage.fs.ConfinedFileSystem;
import java.util.function.Supplier;

/** Opens warehouses that reach no file outside their home, whatever locations they are given. */
public final class ScratchWarehouse {
  private ScratchWarehouse() {}

  public static Warehouse open(Site site, Supplier<Settings> settings) {
    return new Warehouse(
        site,
        Backends.local(site),
        new ConfinedFileSystem(site.home().resolve("fs"), site.variables(), settings),
        settings,
        Notices.IGNORED);
  }
}
