package dev.skep.session.query;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Identifier;
import java.util.HashMap;
import java.util.Map;

/** A session's PREPAREd statements. Each is planned anew whenever it is executed. */
final class PreparedStatements {
  private static final ErrorCode INVALID_PREPARED =
      ErrorCode.semantic("INVALID_PREPARED", "The prepared statement %s %s");

  private final Map<String, DataStatement.Prepare> byName = new HashMap<>();

  static PreparedStatements of(StatementContext context) {
    return context.sessionState(PreparedStatements.class, PreparedStatements::new);
  }

  void put(DataStatement.Prepare prepare) {
    if (byName.putIfAbsent(prepare.name().name(), prepare) != null) {
      throw INVALID_PREPARED.at(prepare.name().span(), prepare.name(), "already exists");
    }
  }

  DataStatement find(DataStatement.Execute execute) {
    Identifier name = execute.name();
    DataStatement.Prepare prepared = byName.get(name.name());
    if (prepared == null) {
      throw INVALID_PREPARED
          .at(name.span(), name, "does not exist")
          .suggest(NearMiss.closest(name.name(), byName.keySet()));
    }
    if (prepared.parameterCount() != execute.arguments().size()) {
      throw INVALID_PREPARED.at(
          execute.span(), name, "takes " + prepared.parameterCount() + " values");
    }
    return prepared.statement();
  }
}
