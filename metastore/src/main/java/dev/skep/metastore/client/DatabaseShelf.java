package dev.skep.metastore.client;

import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Database;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;

/** The metastore's databases. */
record DatabaseShelf(Connection connection) implements Shelf<Database> {
  List<String> names() {
    return connection.read("list databases", client -> client.get_all_databases());
  }

  Optional<Database> find(String name) {
    return connection.find("read the database " + name, client -> client.get_database(name));
  }

  @Override
  public Object key(Database database) {
    return requireNonNull(database.getName());
  }

  @Override
  public Map<Object, Database> find(List<Database> databases) {
    return Maps.uniqueIndex(
        databases.stream().flatMap(each -> find(requireNonNull(each.getName())).stream()).toList(),
        this::key);
  }

  @Override
  public void create(List<Database> databases) {
    Database database = Iterables.getOnlyElement(databases);
    connection.change(
        "create the database " + database.getName(), client -> client.create_database(database));
  }

  @Override
  public void replace(List<Database> before, List<Database> after) {
    Database database = Iterables.getOnlyElement(after);
    String purpose = "alter the database " + database.getName();
    connection.change(purpose, client -> client.alter_database(database.getName(), database));
    // Hive 2 passes over a new location without a word.
    String former = nullToEmpty(before.getFirst().getLocationUri());
    if (!former.equals(database.getLocationUri())
        && find(requireNonNull(database.getName()))
            .filter(now -> former.equals(now.getLocationUri()))
            .isPresent()) {
      throw Connection.METASTORE_REFUSED.of(purpose, "it keeps the location that it had");
    }
  }

  /** Its tables and functions go with it. */
  @Override
  public void drop(List<Database> databases) {
    String name = Iterables.getOnlyElement(databases).getName();
    connection.change(
        "drop the database " + name,
        client -> client.drop_database(name, /* deleteData= */ false, /* cascade= */ true));
  }

  @Override
  public Map<String, String> parameters(Database database) {
    if (!database.isSetParameters()) {
      database.setParameters(new HashMap<>());
    }
    return requireNonNull(database.getParameters());
  }

  @Override
  public void write(Database database, TProtocol out) throws TException {
    database.write(out);
  }

  @Override
  public Database read(TProtocol in) throws TException {
    Database database = new Database();
    database.read(in);
    return database;
  }
}
