package dev.skep.functions;

import dev.skep.core.Notices;
import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import dev.skep.core.setting.Settings;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a function may know of the statement that calls it.
 *
 * @param systemZone the machine's zone, which Hive uses in places whatever the session's
 * @param startTime the one instant that is "now" for the whole statement
 * @param loginGroups the user's groups if they have logged in to a server, and otherwise null
 * @param jarClasses loads a class from the session's jars, or fails in the user's terms
 */
public record FunctionContext(
    Settings settings,
    ZoneId timeZone,
    ZoneId systemZone,
    Instant startTime,
    String user,
    String currentDatabase,
    Notices notices,
    Path workingDirectory,
    @Nullable List<String> loginGroups,
    Function<String, Class<?>> jarClasses)
    implements Remade {

  /** For a user who has not logged in, and has no jars. */
  public FunctionContext(
      Settings settings,
      ZoneId timeZone,
      ZoneId systemZone,
      Instant startTime,
      String user,
      String currentDatabase,
      Notices notices,
      Path workingDirectory) {
    this(
        settings,
        timeZone,
        systemZone,
        startTime,
        user,
        currentDatabase,
        notices,
        workingDirectory,
        null,
        name -> {
          throw FunctionErrors.FUNCTION_FAILED.of("Class " + name + " not found");
        });
  }

  /** The same statement under other settings. */
  public FunctionContext with(Settings other) {
    return new FunctionContext(
        other,
        timeZone,
        systemZone,
        startTime,
        user,
        currentDatabase,
        notices,
        workingDirectory,
        loginGroups,
        jarClasses);
  }

  @Override
  public Recipe recipe() {
    return here -> here.get(FunctionContext.class);
  }
}
