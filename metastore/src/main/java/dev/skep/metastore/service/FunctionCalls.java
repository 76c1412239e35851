package dev.skep.metastore.service;

import static com.google.common.base.Strings.isNullOrEmpty;

import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.CreateFunction;
import dev.skep.catalog.CatalogChange.DropFunction;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.StoredFunction;
import dev.skep.metastore.mapping.FunctionStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.storage.commit.Access;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.hadoop.hive.metastore.api.GetAllFunctionsResponse;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_function_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_function_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_function_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_all_functions_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_function_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_functions_args;

/** Lists, reads, creates, alters and drops permanent functions. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record FunctionCalls(Served served) {
  void addTo(Calls calls) {
    calls.giving(
        get_functions_args::new,
        call ->
            served.catalog().functions(Served.databaseName(call.getDbName())).stream()
                .map(StoredFunction::name)
                .filter(Served.pattern(call.getPattern()))
                .toList());
    calls.giving(get_function_args::new, call -> get(call.getDbName(), call.getFuncName()));
    calls.giving(
        get_all_functions_args::new,
        _ -> {
          GetAllFunctionsResponse response = new GetAllFunctionsResponse();
          response.setFunctions(
              served.catalog().databaseNames().stream()
                  .flatMap(database -> served.catalog().functions(database).stream())
                  .map(this::struct)
                  .toList());
          return response;
        });
    calls.doing(create_function_args::new, call -> apply(creation(call.getFunc())));
    calls.doing(drop_function_args::new, call -> apply(drop(call.getDbName(), call.getFuncName())));
    calls.doing(
        alter_function_args::new,
        call -> apply(drop(call.getDbName(), call.getFuncName()), creation(call.getNewFunc())));
  }

  /** Spark knows a missing function by the words of Hive's message. */
  private Function get(String database, String name) {
    return served.catalog().functions(Served.databaseName(database)).stream()
        .filter(function -> function.name().equalsIgnoreCase(name))
        .findAny()
        .map(this::struct)
        .orElseThrow(
            () ->
                CatalogErrors.STORED_FUNCTION_NOT_FOUND.of(
                    Served.databaseName(database) + "." + name + " does not exist"));
  }

  private Function struct(StoredFunction function) {
    Function struct =
        new FunctionStructs(served.locations()).struct(function, served.warehouse().site().user());
    struct.setCatName(Structs.CATALOG);
    return struct;
  }

  private CatalogChange creation(Function struct) {
    Served.checkName(struct.getFunctionName());
    if (isNullOrEmpty(struct.getClassName())) {
      throw Refusals.INVALID_CALL.of("The function " + struct.getFunctionName() + " has no class");
    }
    return new CreateFunction(new FunctionStructs(served.locations()).record(struct));
  }

  private static CatalogChange drop(String database, String name) {
    return new DropFunction(Served.databaseName(database), name);
  }

  private void apply(CatalogChange... changes) {
    served.change(new Access(), transaction -> List.of(changes).forEach(transaction::change));
  }
}
