package dev.skep.metastore.client;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.metastore.api.Function;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;

/** The metastore's permanent functions. */
record FunctionShelf(Connection connection) implements Shelf<Function> {
  List<Function> all(String database) {
    return connection
        .find("list the functions of " + database, client -> client.get_functions(database, "*"))
        .orElse(List.of())
        .stream()
        .sorted()
        .flatMap(name -> find(database, name).stream())
        .toList();
  }

  Optional<Function> find(String database, String name) {
    return connection.find(
        "read the function " + database + "." + name,
        client -> client.get_function(database, name));
  }

  @Override
  public Object key(Function function) {
    return function.getDbName() + "." + function.getFunctionName();
  }

  @Override
  public Map<Object, Function> find(List<Function> functions) {
    return Maps.uniqueIndex(
        functions.stream()
            .flatMap(
                each ->
                    find(requireNonNull(each.getDbName()), requireNonNull(each.getFunctionName()))
                        .stream())
            .toList(),
        this::key);
  }

  @Override
  public void create(List<Function> functions) {
    Function function = Iterables.getOnlyElement(functions);
    connection.change(
        "create the function " + key(function), client -> client.create_function(function));
  }

  @Override
  public void replace(List<Function> before, List<Function> after) {
    Function old = Iterables.getOnlyElement(before);
    connection.change(
        "alter the function " + key(old),
        client -> client.alter_function(old.getDbName(), old.getFunctionName(), after.getFirst()));
  }

  @Override
  public void drop(List<Function> functions) {
    Function function = Iterables.getOnlyElement(functions);
    connection.change(
        "drop the function " + key(function),
        client -> client.drop_function(function.getDbName(), function.getFunctionName()));
  }

  /** A function has none, and so bears no mark. No statement changes more than one function. */
  @Override
  public Map<String, String> parameters(Function function) {
    return new HashMap<>();
  }

  @Override
  public void write(Function function, TProtocol out) throws TException {
    function.write(out);
  }

  @Override
  public Function read(TProtocol in) throws TException {
    Function function = new Function();
    function.read(in);
    return function;
  }
}
