package dev.skep.metastore.service;

import static com.google.common.base.Strings.isNullOrEmpty;
import static dev.skep.metastore.service.Refusals.INVALID_CALL;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogErrors;
import dev.skep.catalog.Table;
import dev.skep.metastore.mapping.DatabaseStructs;
import dev.skep.metastore.mapping.Structs;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Disposal;
import dev.skep.storage.fs.Location;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.CreateDatabaseRequest;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.hadoop.hive.metastore.api.DatabaseType;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_database_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.alter_database_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_database_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.create_database_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_database_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.drop_database_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_all_databases_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_database_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_database_req_args;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.get_databases_args;

/** Lists, reads, creates, alters and drops databases. */
@SuppressWarnings("NullAway") // A field that a call lacks fails that call: see Calls.
record DatabaseCalls(Served served) {
  void addTo(Calls calls) {
    calls.giving(get_all_databases_args::new, _ -> served.catalog().databaseNames());
    calls.giving(
        get_databases_args::new,
        call ->
            served.catalog().databaseNames().stream()
                .filter(Served.pattern(Served.databaseName(call.getPattern())))
                .toList());
    calls.giving(get_database_args::new, call -> get(call.getName()));
    calls.giving(get_database_req_args::new, call -> get(call.getRequest().getName()));
    calls.doing(create_database_args::new, call -> create(call.getDatabase()));
    calls.doing(create_database_req_args::new, call -> create(call.getCreateDatabaseRequest()));
    calls.doing(alter_database_args::new, call -> alter(call.getDbname(), call.getDb()));
    calls.doing(
        alter_database_req_args::new,
        call -> alter(call.getAlterDbReq().getOldDbName(), call.getAlterDbReq().getNewDb()));
    calls.doing(
        drop_database_args::new,
        call -> drop(call.getName(), call.isDeleteData(), call.isCascade()));
    calls.doing(
        drop_database_req_args::new,
        call ->
            drop(call.getReq().getName(), call.getReq().isDeleteData(), call.getReq().isCascade()));
  }

  private Database get(String name) {
    var database = served.database(name);
    String folder = served.warehouse().locationOf(database).toString();
    Database struct = structs().struct(database.withLocation(folder), new Database());
    struct.setCatalogName(Structs.CATALOG);
    struct.setType(DatabaseType.NATIVE);
    return struct;
  }

  private void create(CreateDatabaseRequest request) {
    Database struct =
        new Database(
            request.getDatabaseName(),
            request.getDescription(),
            request.getLocationUri(),
            request.getParameters());
    struct.setOwnerName(request.getOwnerName());
    struct.setOwnerType(request.getOwnerType());
    struct.setManagedLocationUri(request.getManagedLocationUri());
    create(struct);
  }

  private void create(Database struct) {
    Served.checkName(struct.getName());
    struct.setCreateTime((int) served.warehouse().now().getEpochSecond());
    if (isNullOrEmpty(struct.getOwnerName())) {
      struct.setOwnerName(served.user());
    }
    if (isNullOrEmpty(struct.getLocationUri())) {
      struct.setLocationUri(served.warehouse().defaultLocation(struct.getName()).toString());
    }
    var database = structs().record(struct);
    served.change(
        new Access().defineDatabase(database.name()),
        transaction -> {
          transaction.change(new CatalogChange.CreateDatabase(database));
          transaction.files().createFolder(served.warehouse().locationOf(database));
        });
  }

  private void alter(String written, Database struct) {
    String name = Served.databaseName(written);
    served.change(
        new Access().defineDatabase(name),
        transaction -> {
          var old = served.database(name);
          var given = structs().record(struct);
          var changed = old.withComment(given.comment()).withProperties(given.properties());
          if (!given.owner().name().isEmpty()) {
            changed = changed.withOwner(given.owner());
          }
          // The default database goes on following the setting, unless it is really moved.
          String folder = given.location();
          if (folder != null && !folder.equals(served.warehouse().locationOf(old).toString())) {
            changed = changed.withLocation(folder);
          }
          transaction.change(new CatalogChange.AlterDatabase(changed));
        });
  }

  private void drop(String written, boolean deletesData, boolean cascades) {
    String name = Served.databaseName(written);
    if (name.equals(dev.skep.catalog.Database.DEFAULT)) {
      throw INVALID_CALL.of("The default database cannot be dropped");
    }
    served.change(
        new Access().defineDatabase(name),
        transaction -> {
          Location folder = served.warehouse().locationOf(served.database(name));
          Catalog catalog = served.catalog();
          List<Table> tables = catalog.tables(name);
          if (!cascades && !(tables.isEmpty() && catalog.functions(name).isEmpty())) {
            throw CatalogErrors.DATABASE_NOT_EMPTY.of(name);
          }
          for (Table table : tables) {
            Served.filesOf(transaction, table, deletesData).drop(Disposal.TRASH);
          }
          transaction.change(new CatalogChange.DropDatabase(name));
          if (deletesData && folder.equals(served.warehouse().defaultLocation(name))) {
            transaction.files().remove(folder, Disposal.TRASH);
          } else if (deletesData) {
            transaction.files().removeIfEmptied(folder);
          }
        });
  }

  private DatabaseStructs structs() {
    return new DatabaseStructs(served.locations());
  }
}
