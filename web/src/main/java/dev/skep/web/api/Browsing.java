package dev.skep.web.api;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Identifier;
import dev.skep.web.http.Refusal;
import dev.skep.web.http.Request;
import dev.skep.web.http.Response;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The calls that tell what is in the warehouse, as far as the user may know. */
final class Browsing {
  private static final int MOST_MATCHES = 100;
  private static final int MOST_PARTITIONS = 1000;

  /** Some items of a list, and its length. */
  record Part<T>(List<T> items, int total) {}

  record Listed(String database, String name, String kind) {}

  record Described(String kind, @Nullable String comment, String owner, List<Column> columns) {}

  record Column(String name, String type, @Nullable String comment, boolean partitions) {}

  record Words(List<String> keywords, List<String> functions) {}

  private Browsing() {}

  static Response databases(Visit visit, Request request) {
    return Response.json(catalog(visit).databaseNames());
  }

  static Response tables(Visit visit, Request request) {
    List<Table> tables = catalog(visit).tables(request.parameter("database"));
    return Response.json(tables.stream().map(Browsing::listed).toList());
  }

  /** The tables of all databases that have the text in their qualified name. */
  static Response search(Visit visit, Request request) {
    Catalog catalog = catalog(visit);
    Predicate<String> matches = containing(request.parameter("text"));
    List<TableName> names =
        catalog.databaseNames().stream()
            .flatMap(
                database ->
                    catalog.tableNames(database).stream()
                        .filter(name -> matches.test(database + "." + name))
                        .map(name -> new TableName(database, name)))
            .toList();
    Stream<Table> first =
        names.stream().limit(MOST_MATCHES).flatMap(name -> catalog.table(name).stream());
    return Response.json(new Part<>(first.map(Browsing::listed).toList(), names.size()));
  }

  static Response table(Visit visit, Request request) {
    Table table = named(catalog(visit), request);
    List<Column> columns =
        Stream.concat(columns(table.columns(), false), columns(table.partitionColumns(), true))
            .toList();
    return Response.json(
        new Described(
            kind(table), table.properties().get("comment"), table.owner().name(), columns));
  }

  static Response definition(Visit visit, Request request) {
    TableName name = named(catalog(visit), request).name();
    String quoted = Identifier.quote(name.database()) + "." + Identifier.quote(name.name());
    return Response.json(lines(visit, "SHOW CREATE TABLE " + quoted));
  }

  static Response partitions(Visit visit, Request request) {
    Catalog catalog = catalog(visit);
    Table table = named(catalog, request);
    List<String> names =
        catalog.partitions(table.name()).stream()
            .map(partition -> PartitionNames.unescape(table.partitionName(partition.values())))
            .filter(containing(request.parameter("text")))
            .toList();
    List<String> page =
        names.stream()
            .skip(request.number("from", Integer.MAX_VALUE))
            .limit(request.number("count", MOST_PARTITIONS))
            .toList();
    return Response.json(new Part<>(page, names.size()));
  }

  static Response words(Visit visit, Request request) {
    return Response.json(new Words(Scripts.keywords(), lines(visit, "SHOW FUNCTIONS")));
  }

  static Response function(Visit visit, Request request) {
    return Response.json(
        lines(visit, "DESCRIBE FUNCTION " + Identifier.quote(request.parameter("name"))));
  }

  private static Catalog catalog(Visit visit) {
    return visit.browsing().catalog();
  }

  private static List<String> lines(Visit visit, String statement) {
    return visit.browsing().execute(statement).lines();
  }

  private static Table named(Catalog catalog, Request request) {
    TableName name = new TableName(request.parameter("database"), request.parameter("name"));
    return catalog
        .table(name)
        .orElseThrow(() -> new Refusal(HTTP_NOT_FOUND, "There is no table " + name));
  }

  private static Predicate<String> containing(String text) {
    String wanted = text.toLowerCase(Locale.ROOT);
    return name -> name.toLowerCase(Locale.ROOT).contains(wanted);
  }

  private static Listed listed(Table table) {
    return new Listed(table.name().database(), table.name().name(), kind(table));
  }

  private static String kind(Table table) {
    return table.kind().name().toLowerCase(Locale.ROOT);
  }

  private static Stream<Column> columns(List<TableColumn> columns, boolean partitions) {
    return columns.stream()
        .map(
            column ->
                new Column(column.name(), column.type().toString(), column.comment(), partitions));
  }
}
