package dev.skep.storage.backend;

import dev.skep.catalog.jdbc.JdbcCatalog;
import dev.skep.catalog.jdbc.PostgresAddress;
import dev.skep.catalog.jdbc.PostgresDatabase;
import dev.skep.core.part.Part;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.storage.lock.FileLockStore;
import dev.skep.storage.lock.PostgresLockStore;
import java.util.List;

/**
 * The catalogs there are. {@code javax.jdo.option.ConnectionURL}, which an old {@code
 * hive-site.xml} has, chooses none: it names the private database of a Hive metastore.
 */
public final class Backends {
  public static final Setting<String> URL =
      Setting.of("skep.catalog.url", "", String::strip)
          .requiring(
              url -> url.isEmpty() || url.startsWith("jdbc:postgresql:"),
              "a URL such as jdbc:postgresql://host:5432/database")
          .doc(
              "A PostgreSQL database that holds the catalog and the locks, for many machines at once. It comes before `hive.metastore.uris`.");
  public static final Setting<String> USER =
      Setting.ofString("skep.catalog.user", "")
          .doc("The PostgreSQL role, unless the URL names one. Empty means the login name.");
  public static final Setting<String> PASSWORD =
      Setting.ofString("skep.catalog.password", "")
          .doc("That role's password, unless the URL has one. Empty means the one in `~/.pgpass`.");

  static final String LOCAL_FILE = "catalog.db";

  private static final Part METASTORE = new Part("metastore");

  private Backends() {}

  public static Backend open(Site site, Settings settings) {
    if (isLocal(settings)) {
      return local(site);
    }
    return settings.get(URL).isEmpty()
        ? METASTORE.load(MetastoreProvider.class).open(settings, site)
        : postgres(site, settings);
  }

  static boolean isLocal(Settings settings) {
    return settings.get(URL).isEmpty() && settings.get(MetastoreProvider.URIS).isBlank();
  }

  /** The catalog in the site's home. */
  public static Backend local(Site site) {
    return new Backend(
        JdbcCatalog.sqlite(site.home().resolve(LOCAL_FILE), site.clock()),
        new FileLockStore(site.home().resolve("locks")));
  }

  /** Whether both lead to the same catalog, in the same way. */
  public static boolean areAlike(Settings first, Settings second) {
    List<Setting<String>> deciding =
        first.get(URL).isEmpty()
            ? List.of(URL, MetastoreProvider.URIS)
            : List.of(URL, USER, PASSWORD);
    return deciding.stream().allMatch(setting -> first.get(setting).equals(second.get(setting)));
  }

  private static Backend postgres(Site site, Settings settings) {
    PostgresDatabase database =
        new PostgresDatabase(
            new PostgresAddress(settings.get(URL), settings.get(USER), settings.get(PASSWORD)),
            site.clock());
    return new Backend(
        new JdbcCatalog(database),
        new PostgresLockStore(database),
        new SharedRoot(database, site.home()));
  }
}
