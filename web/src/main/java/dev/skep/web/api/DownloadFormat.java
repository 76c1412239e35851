package dev.skep.web.api;

import dev.skep.core.type.Field;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way to put a result into a file. */
interface DownloadFormat {
  String contentType();

  default void writeHeader(List<Field> columns, Writer out) throws IOException {}

  void writeRow(List<? extends @Nullable Object> row, Writer out) throws IOException;
}
