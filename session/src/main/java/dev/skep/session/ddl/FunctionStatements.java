package dev.skep.session.ddl;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.StoredFunction;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.functions.Declaration;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.session.function.FunctionLookup;
import dev.skep.session.function.UserFunctions;
import dev.skep.session.lookup.Analyzers;
import dev.skep.session.schema.DdlErrors;
import dev.skep.session.schema.DdlSettings;
import dev.skep.session.schema.TableRules;
import dev.skep.session.schema.Transactions;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.StoredText;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import java.util.Optional;

/** Creates and drops functions and macros. */
public final class FunctionStatements {
  private static final ErrorCode QUALIFIED_TEMPORARY_FUNCTION =
      ErrorCode.semantic(
          "QUALIFIED_TEMPORARY_FUNCTION",
          "Temporary function cannot be created with a qualified name");
  private static final ErrorCode BUILT_IN_FUNCTION =
      ErrorCode.semantic("BUILT_IN_FUNCTION", 10301, "Cannot drop native function %s");

  private static final ErrorCode NO_SUCH_ROUTINE =
      ErrorCode.semantic("NO_SUCH_ROUTINE", 10011, "Invalid function %s");

  private FunctionStatements() {}

  public static void create(Definition.CreateFunction statement, StatementContext context) {
    Identifier name = statement.name();
    if (statement.temporary()) {
      if (name.name().contains(".")) {
        throw QUALIFIED_TEMPORARY_FUNCTION.at(name.span());
      }
      UserFunctions.of(context).addTemporary(name.name(), load(statement, context));
      return;
    }
    String database = new FunctionLookup(context).databaseOf(name.name());
    if (context.catalog().database(database).isEmpty()) {
      throw CatalogErrors.DATABASE_NOT_FOUND.at(name.span(), database);
    }
    load(statement, context);
    Transactions.commit(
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

  public static void createMacro(Definition.CreateMacro statement, StatementContext context) {
    Analyzers.of(context).overColumns(statement.body(), TableRules.columns(statement.parameters()));
    List<String> used = Lists.transform(StoredText.columnsOf(statement.body()), Identifier::name);
    for (ColumnDefinition parameter : statement.parameters()) {
      if (!used.contains(parameter.name().name())) {
        throw DdlErrors.INVALID_DEFINITION.at(
            parameter.span(), "The macro does not use its parameter " + parameter.name());
      }
    }
    UserFunctions.of(context).addMacro(statement);
  }

  public static void drop(Definition.DropFunction statement, StatementContext context) {
    Identifier name = statement.name();
    boolean dropped =
        statement.temporary()
            ? UserFunctions.of(context).dropTemporary(name.name())
            : dropStored(name.name(), context);
    if (!dropped && mustExist(name, statement.ifExists(), context)) {
      throw CatalogErrors.STORED_FUNCTION_NOT_FOUND.at(name.span(), name);
    }
  }

  public static void dropMacro(Definition.DropMacro statement, StatementContext context) {
    Identifier name = statement.name();
    if (!UserFunctions.of(context).dropTemporary(name.name())
        && mustExist(name, statement.ifExists(), context)) {
      throw NO_SUCH_ROUTINE.at(name.span(), name);
    }
  }

  private static boolean dropStored(String name, StatementContext context) {
    Optional<StoredFunction> stored = new FunctionLookup(context).stored(name);
    stored.ifPresent(
        function ->
            Transactions.commit(
                new CatalogChange.DropFunction(function.database(), function.name()), context));
    return stored.isPresent();
  }

  /** For a DROP that has found nothing of the user's. The name of a built-in always fails. */
  private static boolean mustExist(Identifier name, boolean ifExists, StatementContext context) {
    if (FunctionRegistry.builtIns().find(name.name()).isPresent()) {
      throw BUILT_IN_FUNCTION.at(name.span(), name);
    }
    return !DdlSettings.mayBeMissing(ifExists, context);
  }
}
