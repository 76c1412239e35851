package dev.skep.server.thrift;

import com.google.common.base.Splitter;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The result of a metadata call, whose columns JDBC's {@code DatabaseMetaData} lays down. */
record Listing(List<Field> columns, List<List<@Nullable Object>> rows) {
  /** The columns are written as in {@code "NAME SIZE:int"}. One with no type is a string. */
  static Listing of(String columns) {
    return new Listing(
        Splitter.on(' ').splitToStream(columns).map(Listing::field).toList(), new ArrayList<>());
  }

  /** The cells that are left out at the end are NULL. */
  void add(@Nullable Object... cells) {
    rows.add(Arrays.asList(Arrays.copyOf(cells, columns.size(), Object[].class)));
  }

  private static Field field(String written) {
    String[] parts = written.split(":", 2);
    return new Field(parts[0], parts.length == 1 ? PrimitiveType.STRING : Types.parse(parts[1]));
  }
}
