package dev.skep.functions;

import dev.skep.core.value.StructValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The code of a table function. It may keep state, so each thread needs its own. */
@FunctionalInterface
public interface RowGenerator {
  /** The rows for one row of arguments, which may be NULL. */
  List<StructValue> rows(List<@Nullable Object> arguments);

  /** The rows that follow the last row of arguments: see {@link BoundTableFunction#overAllRows}. */
  default List<StructValue> finish() {
    return List.of();
  }
}
