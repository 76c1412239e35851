package dev.skep.planner.analyzer;

import dev.skep.catalog.Table;
import dev.skep.core.type.Field;
import dev.skep.functions.Declaration;
import dev.skep.planner.plan.Term;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What the text that is being analysed may read and run. Each method fails on what it may not. */
public interface Rights {
  /**
   * Called for each mention of a table or view. The result gives, for a column that may not be
   * read, the term that takes its place.
   *
   * @param overrides the properties that the query gives the table
   */
  Function<Field, Optional<Term>> read(Table table, Map<String, String> overrides);

  /** The rights of a view's text, if they are not these. Such a view is somebody else's. */
  Optional<Rights> inside(Table view);

  void checkCall(Declaration function);

  /** For TRANSFORM, MAP and REDUCE. */
  void checkScript();
}
