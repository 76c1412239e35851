package dev.skep.session.function;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.StoredFunction;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Optional;

/** CREATE FUNCTION and DROP FUNCTION. */
public final class FunctionStatements {
  private static final ErrorCode QUALIFIED_TEMPORARY_FUNCTION =
      ErrorCode.semantic(
          "QUALIFIED_TEMPORARY_FUNCTION",
          "Temporary function cannot be created with a qualified name");
  private static final ErrorCode BUILT_IN_FUNCTION =
      ErrorCode.semantic("BUILT_IN_FUNCTION", 10301, "Cannot drop native function %s");

  private FunctionStatements() {}

  public static void create(Definition.CreateFunction statement, StatementContext context) {
    Identifier name = statement.name();
    if (statement.temporary()) {
      if (name.name().contains(".")) {
        throw QUALIFIED_TEMPORARY_FUNCTION.at(name.span());
      }
      UserFunctions.of(context).temporary().put(name.name(), load(statement, context));
      return;
    }
    String database = new FunctionLookup(context).databaseOf(name.name());
    if (context.catalog().database(database).isEmpty()) {
      throw CatalogErrors.DATABASE_NOT_FOUND.at(name.span(), database);
    }
    load(statement, context);
    change(
        new CatalogChange.CreateFunction(
            new StoredFunction(
                database,
                FunctionLookup.withoutDatabase(name.name()),
                statement.className().value(),
                resources(statement, context))),
        context);
  }

  private static Declaration load(Definition.CreateFunction statement, StatementContext context) {
    try {
      return UserFunctions.of(context)
          .load(
              statement.name().name(),
              statement.className().value(),
              resources(statement, context),
              context);
    } catch (SkepException e) {
      throw e.at(statement.className().span());
    }
  }

  /**
   * A relative path is made absolute, so that a session in another directory finds the file too.
   */
  private static List<StoredFunction.Resource> resources(
      Definition.CreateFunction statement, StatementContext context) {
    return statement.resources().stream()
        .map(
            resource -> {
              String path = resource.path().value();
              return new StoredFunction.Resource(
                  resource.kind().name(),
                  Location.isQualified(path) || path.startsWith("/")
                      ? path
                      : context.resourcePath(path).toString());
            })
        .toList();
  }

  /** Drops the function. The settings, as well as IF EXISTS, decide whether it may be missing. */
  public static void drop(
      Definition.DropFunction statement, boolean mayBeMissing, StatementContext context) {
    Identifier name = statement.name();
    if (statement.temporary()
        && UserFunctions.of(context).temporary().remove(name.name()) != null) {
      return;
    }
    Optional<StoredFunction> stored =
        statement.temporary() ? Optional.empty() : new FunctionLookup(context).stored(name.name());
    if (stored.isPresent()) {
      change(new CatalogChange.DropFunction(stored.get().database(), stored.get().name()), context);
    } else if (FunctionRegistry.builtIns().find(name.name()).isPresent()) {
      throw BUILT_IN_FUNCTION.at(name.span(), name);
    } else if (!mayBeMissing) {
      throw CatalogErrors.STORED_FUNCTION_NOT_FOUND.at(name.span(), name);
    }
  }

  private static void change(CatalogChange change, StatementContext context) {
    try (Transaction transaction = context.warehouse().begin(new Access())) {
      transaction.change(change);
      transaction.commit();
    }
  }
}
