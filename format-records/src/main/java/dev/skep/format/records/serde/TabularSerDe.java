package dev.skep.format.records.serde;

import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import java.util.List;
import java.util.function.BiFunction;

/** A SerDe whose records are cells between separators, which the input check can look into. */
public interface TabularSerDe extends SerDe {
  /** The separator in force. */
  String separator();

  /** What the user writes to declare this separator instead. */
  String separatorClause(String separator);

  /** All the cells of a line, however many columns there are. */
  List<Bytes> cells(Bytes line);

  /** A test of cells, for one thread. */
  BiFunction<Type, Bytes, Fit> cellTest();

  /** Whether all the bytes of such a cell are meant to be characters. */
  default boolean isSpeltInText(Type type) {
    return true;
  }
}
