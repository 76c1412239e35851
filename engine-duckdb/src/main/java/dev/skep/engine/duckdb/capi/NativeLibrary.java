package dev.skep.engine.duckdb.capi;

import dev.skep.core.error.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Loads the library that DuckDB's JDBC jar carries. */
final class NativeLibrary {
  /**
   * Names the folder that the build has unpacked the library into, which saves each start the work.
   */
  private static final String FOLDER_PROPERTY = "skep.native.dir";

  private NativeLibrary() {}

  static SymbolLookup load() {
    String name = "libduckdb_java.so_" + platform();
    String folder = System.getProperty(FOLDER_PROPERTY);
    Path file = folder == null ? unpack(name) : Path.of(folder, name);
    return SymbolLookup.libraryLookup(file, Arena.global());
  }

  private static String platform() {
    String system = System.getProperty("os.name");
    String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "amd64";
    if (system.startsWith("Mac")) {
      return "macos_" + processor;
    }
    return (system.startsWith("Windows") ? "windows_" : "linux_") + processor;
  }

  private static Path unpack(String name) {
    try (InputStream packed = NativeLibrary.class.getResourceAsStream("/" + name)) {
      if (packed == null) {
        throw ErrorCode.NOT_SUPPORTED.of("the platform " + platform());
      }
      Path file = Files.createTempFile("skep-", name);
      file.toFile().deleteOnExit();
      Files.copy(packed, file, StandardCopyOption.REPLACE_EXISTING);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
