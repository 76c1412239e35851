package dev.skep.storage.format;

import dev.skep.core.Notices;
import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import dev.skep.core.setting.Settings;
import dev.skep.functions.FunctionContext;
import dev.skep.storage.fs.FileSystem;
import dev.skep.storage.fs.Location;
import java.time.ZoneId;
import java.util.function.Function;

/**
 * What reading and writing need from the session, for one statement. Any thread may use it.
 *
 * @param paths resolves a path that a user wrote in a property, such as {@code avro.schema.url}
 * @param functions for the casts that convert the values of older files
 */
public record StorageContext(
    FileSystem files,
    Function<String, Location> paths,
    FunctionContext functions,
    UserSerDe.Loader userSerDes)
    implements Remade {
  /** A context with no jars of a user's. */
  public StorageContext(
      FileSystem files, Function<String, Location> paths, FunctionContext functions) {
    this(files, paths, functions, UserSerDe.Loader.NONE);
  }

  public Settings settings() {
    return functions.settings();
  }

  /** The session's time zone. */
  public ZoneId zone() {
    return functions.timeZone();
  }

  /** The machine's time zone. As in Hive, what is stored depends on it and not on the session's. */
  public ZoneId systemZone() {
    return functions.systemZone();
  }

  public Notices notices() {
    return functions.notices();
  }

  @Override
  public Recipe recipe() {
    return here -> here.get(StorageContext.class);
  }
}
