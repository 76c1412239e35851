package dev.skep.planner.engine;

import dev.skep.storage.format.StorageContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What an engine needs of the session for one statement.
 *
 * @param environment the variables of the processes that TRANSFORM starts
 * @param files those of ADD FILE, which such a process finds in its working directory
 * @param archives those of ADD ARCHIVE, which it finds there unpacked
 */
public record EngineContext(
    StorageContext storage,
    Map<String, String> environment,
    List<Path> files,
    List<Path> archives) {}
