package dev.skep.session.access.grant;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.STRING;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.Table;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Securable;
import dev.skep.core.type.Field;
import dev.skep.session.access.Privileges;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.AccessStatement;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** SHOW GRANT. A user who is no admin sees their own grants, and those on what they own. */
final class GrantListing {
  private static final List<Field> COLUMNS =
      List.of(
          new Field("database", STRING),
          new Field("table", STRING),
          new Field("partition", STRING),
          new Field("column", STRING),
          new Field("principal_name", STRING),
          new Field("principal_type", STRING),
          new Field("privilege", STRING),
          new Field("grant_option", BOOLEAN),
          new Field("grant_time", BIGINT),
          new Field("grantor", STRING));

  private static final Comparator<Grant> ORDER =
      Comparator.<Grant, List<String>>comparing(
              grant -> cells(grant.object()),
              Comparators.lexicographical(Comparator.<String>naturalOrder()))
          .thenComparing(grant -> grant.grantee().name())
          .thenComparing(grant -> grant.grantee().kind())
          .thenComparing(Grant::privilege);

  private final StatementContext context;
  private final AccessNames names;

  GrantListing(StatementContext context) {
    this.context = context;
    names = new AccessNames(context);
  }

  void show(AccessStatement.ShowGrants statement) {
    Optional<Principal> grantee = Optional.ofNullable(statement.grantee()).map(names::principal);
    Privileges privileges = new Privileges(context.identity(), context.catalog());
    List<Grant> grants = statement.object() == null ? all() : on(statement.object());
    context.returnRows(
        COLUMNS,
        grants.stream()
            .filter(grant -> grantee.map(grant.grantee()::equals).orElse(true))
            .filter(
                grant ->
                    context.identity().is(grant.grantee())
                        || grant.grantor().equals(context.identity().user())
                        || privileges.owns(grant.object()))
            .sorted(ORDER)
            .map(GrantListing::row)
            .toList());
  }

  /** As in Hive, the grants on a table are not those on its columns or partitions. */
  private List<Grant> on(AccessStatement.Securable written) {
    Securable object = names.object(written);
    if (written instanceof AccessStatement.OnTable on
        && !on.columns().isEmpty()
        && object instanceof Securable.OfTable part) {
      return names.columns(on.columns(), part.table()).stream()
          .flatMap(column -> names.rules().grantsOn(part.withColumn(column)).stream())
          .toList();
    }
    Optional<Table> whole =
        object instanceof Securable.OfTable part && part.partition().isEmpty()
            ? context.catalog().table(part.table())
            : Optional.empty();
    return withOwners(names.rules().grantsOn(object), whole.stream());
  }

  private List<Grant> all() {
    Catalog catalog = context.catalog();
    return withOwners(
        names.rules().grants(),
        catalog.databaseNames().stream().flatMap(name -> catalog.tables(name).stream()));
  }

  /** Hive lists what an owner may do with a table's rows as grants that they made themselves. */
  private static List<Grant> withOwners(List<Grant> grants, Stream<Table> tables) {
    Map<String, Grant> byKey = new HashMap<>();
    Stream.concat(
            grants.stream(),
            tables.filter(table -> !table.temporary()).flatMap(GrantListing::ofOwner))
        .forEach(grant -> byKey.put(grant.key(), grant));
    return List.copyOf(byKey.values());
  }

  private static Stream<Grant> ofOwner(Table table) {
    return GrantStatements.ON_ROWS.stream()
        .map(
            privilege ->
                new Grant(
                    new Securable.OfTable(table.name()),
                    Principal.of(table.owner()),
                    privilege,
                    true,
                    table.owner().name(),
                    table.createdAt()));
  }

  private static List<Object> row(Grant grant) {
    return ImmutableList.builder()
        .addAll(cells(grant.object()))
        .add(grant.grantee().name(), grant.grantee().kind().name(), grant.privilege().name())
        .add(grant.grantable(), grant.grantedAt().toEpochMilli(), grant.grantor())
        .build();
  }

  private static List<String> cells(Securable object) {
    return switch (object) {
      case Securable.Server _ -> List.of("", "", "", "");
      case Securable.Uri(String prefix) -> List.of(prefix, "", "", "");
      case Securable.OfDatabase(String name) -> List.of(name, "", "", "");
      case Securable.OfTable part ->
          List.of(
              part.table().database(),
              part.table().name(),
              part.partition().isEmpty() ? "" : part.partition().toString(),
              part.column() == null ? "" : "[" + part.column() + "]");
    };
  }
}
