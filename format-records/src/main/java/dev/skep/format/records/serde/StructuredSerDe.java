package dev.skep.format.records.serde;

import dev.skep.core.type.Field;
import dev.skep.core.value.Bytes;
import java.util.List;
import java.util.Optional;

/** A SerDe that takes a line as a whole, and can tell the input check what it made of one. */
public interface StructuredSerDe extends SerDe {
  /** Reads the columns at these positions, and reports what it finds. */
  void inspect(Bytes line, List<Integer> columns, Findings findings);

  /** What an inspection finds in one line. */
  interface Findings {
    /** The line cannot be read. The reason follows "line 7 ". */
    void malformed(String reason, Optional<String> remedy);

    /** The line gives only NULLs. */
    void unmatched(String reason, String remedy);

    /** The line has a key, which may name a column. */
    void key(String key, Optional<Field> column);

    /** A column has text, which may or may not be a value of its type. */
    void cell(Field column, String text, boolean fits);
  }
}
