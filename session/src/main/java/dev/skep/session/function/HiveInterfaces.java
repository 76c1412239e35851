package dev.skep.session.function;

import com.google.common.base.Suppliers;
import dev.skep.core.error.ErrorCode;
import dev.skep.functions.UserClassAdapter;
import dev.skep.storage.format.UserSerDe;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;

/**
 * The class path with Hive's interfaces for functions. It is opened when a session first needs it.
 */
final class HiveInterfaces {
  /** Names the folder with its jars. Without it they are looked for on Skep's own class path. */
  private static final String FOLDER_PROPERTY = "skep.udf.dir";

  private static final Supplier<UserClassAdapter> ADAPTER = Suppliers.memoize(HiveInterfaces::open);

  private static final Supplier<UserSerDe.Adapter> SERDE_ADAPTER =
      Suppliers.memoize(
          () ->
              ServiceLoader.load(UserSerDe.Adapter.class, adapter().getClass().getClassLoader())
                  .findFirst()
                  .orElseThrow());

  private HiveInterfaces() {}

  static UserSerDe.Adapter serDeAdapter() {
    return SERDE_ADAPTER.get();
  }

  static UserClassAdapter adapter() {
    return ADAPTER.get();
  }

  private static UserClassAdapter open() {
    String folder = System.getProperty(FOLDER_PROPERTY);
    ClassLoader own = HiveInterfaces.class.getClassLoader();
    ClassLoader loader =
        folder == null ? own : new JarLoader(JarLoader.jarsIn(Path.of(folder)), own, List.of());
    return ServiceLoader.load(UserClassAdapter.class, loader)
        .findFirst()
        .orElseThrow(
            () ->
                ErrorCode.NOT_SUPPORTED.of(
                    "functions and SerDes in Java without dev.skep:skep-hive-udf on the class path"));
  }
}
