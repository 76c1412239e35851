package dev.skep.planner.engine;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.functions.UserClasses;
import dev.skep.storage.format.StorageContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What an engine needs of the session for one statement.
 *
 * @param environment the variables of the processes that TRANSFORM starts
 * @param files those of ADD FILE, which such a process finds in its working directory
 * @param archives those of ADD ARCHIVE, which it finds there unpacked
 * @param deputy asked for only by an engine that has other processes
 */
public record EngineContext(
    StorageContext storage,
    Map<String, String> environment,
    List<Path> files,
    List<Path> archives,
    UserClasses userClasses,
    Supplier<Deputy> deputy)
    implements Remade {
  private static final Setting<Boolean> TRACE =
      Setting.ofBoolean("skep.engine.trace", false)
          .doc(
              "Shows the SQL that the engine is given, and its failures in its own words, for a bug report.");

  public Settings settings() {
    return storage.settings();
  }

  /** Tells the user what the engine does, if they have asked. */
  public void trace(String message) {
    trace(() -> message);
  }

  /** The same for a message that takes work to make. */
  public void trace(Supplier<String> message) {
    if (settings().get(TRACE)) {
      storage.notices().notice(message.get());
    }
  }

  /** All that the recipes in a statement's parcels may ask for. */
  public Surroundings surroundings() {
    return new Surroundings(List.of(this, storage, storage.functions(), userClasses));
  }

  @Override
  public Recipe recipe() {
    return here -> here.get(EngineContext.class);
  }
}
