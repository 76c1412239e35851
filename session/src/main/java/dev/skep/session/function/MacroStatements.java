package dev.skep.session.function;

import com.google.common.collect.Lists;
import dev.skep.core.error.ErrorCode;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.session.ddl.DdlErrors;
import dev.skep.session.ddl.DdlSettings;
import dev.skep.session.ddl.TableRules;
import dev.skep.session.query.Analyzers;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.StoredText;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import java.util.List;

/** Creates and drops macros. */
public final class MacroStatements {
  private static final ErrorCode NO_SUCH_ROUTINE =
      ErrorCode.semantic("NO_SUCH_ROUTINE", 10011, "Invalid function %s");

  private MacroStatements() {}

  public static void createMacro(Definition.CreateMacro statement, StatementContext context) {
    Analyzers.of(context).overColumns(statement.body(), TableRules.columns(statement.parameters()));
    List<String> used = Lists.transform(StoredText.columnsOf(statement.body()), Identifier::name);
    for (ColumnDefinition parameter : statement.parameters()) {
      if (!used.contains(parameter.name().name())) {
        throw DdlErrors.INVALID_DEFINITION.at(
            parameter.span(), "The macro does not use its parameter " + parameter.name());
      }
    }
    macros(context).put(statement);
  }

  public static void dropMacro(Definition.DropMacro statement, StatementContext context) {
    Identifier name = statement.name();
    if (macros(context).find(name.name()).isPresent()) {
      macros(context).remove(name.name());
    } else {
      checkMayBeMissing(name, statement.ifExists(), context);
    }
  }

  private static void checkMayBeMissing(
      Identifier name, boolean ifExists, StatementContext context) {
    if (FunctionRegistry.builtIns().find(name.name()).isPresent()) {
      throw DdlErrors.INVALID_DEFINITION.at(name.span(), "Cannot drop native function " + name);
    }
    if (!DdlSettings.mayBeMissing(ifExists, context)) {
      throw NO_SUCH_ROUTINE.at(name.span(), name);
    }
  }

  private static Macros macros(StatementContext context) {
    return context.sessionState(Macros.class, Macros::new);
  }
}
