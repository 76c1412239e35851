package dev.skep.planner.analyzer;

import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.setting.Settings;
import dev.skep.functions.Declaration;
import dev.skep.functions.FunctionContext;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Definition;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a session tells the analyzer about the statement's surroundings.
 *
 * @param functions finds a function by the name that was written, be it a built-in or the user's
 * @param macros finds a temporary macro by name
 * @param parameters the values of the {@code ?}s of a prepared statement
 */
public record AnalysisContext(
    Function<TableName, Optional<Table>> tables,
    Function<String, List<String>> tableNames,
    Function<String, Optional<Declaration>> functions,
    Function<String, Optional<Definition.CreateMacro>> macros,
    Rights rights,
    FunctionContext call,
    List<Term.Literal> parameters) {

  public Settings settings() {
    return call.settings();
  }

  public AnalysisContext withParameters(List<Term.Literal> values) {
    return new AnalysisContext(tables, tableNames, functions, macros, rights, call, values);
  }

  /**
   * The surroundings of the text of somebody else's view, in which the session's macros mean
   * nothing.
   */
  AnalysisContext inOthersView(Rights inner) {
    return new AnalysisContext(
        tables, tableNames, functions, _ -> Optional.empty(), inner, call, parameters);
  }
}
