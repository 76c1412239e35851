package dev.skep.storage.format;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instance of a SerDe from a user's jar. One thread uses it. */
public interface UserSerDe {
  /** The columns of its rows, which need not be the declared ones. */
  List<Field> columns();

  /** The values, in one line, of the columns at these positions. */
  List<@Nullable Object> read(Bytes line, List<Integer> positions);

  /** The line for a row of all the columns. */
  Bytes write(List<@Nullable Object> row);

  /** Finds SerDes in one session's jars. Any thread may call it. */
  @FunctionalInterface
  interface Loader {
    Loader NONE =
        layout -> {
          throw ErrorCode.NOT_SUPPORTED.of("the SerDe " + layout.format().serde() + " here");
        };

    /** A new instance of the layout's SerDe. */
    UserSerDe open(Layout layout);
  }

  /** Speaks Hive's interfaces for SerDes. It is found through {@link java.util.ServiceLoader}. */
  interface Adapter {
    UserSerDe open(Class<?> userClass, Layout layout, Settings settings);
  }
}
