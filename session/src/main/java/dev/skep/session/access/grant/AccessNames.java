package dev.skep.session.access.grant;

import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;

import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableColumn;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Securable;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.session.access.Identity;
import dev.skep.session.access.RealPaths;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.lookup.PartitionSpecs;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.fs.FileErrors;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.List;

/** Finds the principals and objects that a statement about roles or privileges names. */
record AccessNames(StatementContext context) {
  private static final ErrorCode ROLE_NOT_FOUND =
      ErrorCode.semantic("ROLE_NOT_FOUND", "Role %s does not exist");
  static final ErrorCode INVALID_GRANT = ErrorCode.semantic("INVALID_GRANT", "%s");

  AccessRules rules() {
    return new AccessRules(context.catalog());
  }

  /** A role that must exist. */
  String role(Identifier name) {
    List<String> roles = rules().roleNames();
    if (!roles.contains(name.name())) {
      Identity identity = context.identity();
      throw ROLE_NOT_FOUND
          .at(name.span(), name.name())
          .suggest(NearMiss.closest(name.name(), identity.isAdmin() ? roles : identity.roles()));
    }
    return name.name();
  }

  /** As in Hive, users and groups need not exist. */
  Principal principal(dev.skep.syntax.tree.Principal written) {
    Owner.Kind kind = Owner.Kind.valueOf(written.kind().name());
    return new Principal(
        kind, kind == Owner.Kind.ROLE ? role(written.name()) : written.name().text());
  }

  /** Fails unless the user may ask what this principal has been given. */
  Principal inspectable(dev.skep.syntax.tree.Principal written) {
    Principal principal = principal(written);
    if (!context.identity().isAdmin() && !context.identity().is(principal)) {
      throw ADMIN_ONLY.at(written.name().span(), "ask about others, such as " + principal);
    }
    return principal;
  }

  /** The object, with no column even if some are written. */
  Securable object(AccessStatement.Securable written) {
    return switch (written) {
      case AccessStatement.OnServer _ -> new Securable.Server();
      case AccessStatement.OnUri(Text path) -> new Securable.Uri(prefix(path).toString());
      case AccessStatement.OnDatabase(Identifier name) -> {
        context.guard().ifPresent(guard -> guard.tables().requireVisible(name.name()));
        yield new Securable.OfDatabase(Lookups.database(name, context).name());
      }
      case AccessStatement.OnTable on -> {
        Table table = table(on);
        yield new Securable.OfTable(
            table.name(),
            on.partition() == null
                ? List.of()
                : PartitionSpecs.of(table, context.withVisibleCatalog())
                    .existing(on.partition())
                    .values(),
            null);
      }
    };
  }

  /** The names of columns that the user can see. */
  List<String> columns(List<Identifier> written, TableName table) {
    List<TableColumn> columns =
        Lookups.withEffectiveColumns(context.visibleCatalog().table(table).orElseThrow(), context)
            .allColumns();
    return written.stream().map(name -> columns.get(Lookups.column(name, columns)).name()).toList();
  }

  private Table table(AccessStatement.OnTable on) {
    Table table = Lookups.table(on.name(), context);
    context.guard().ifPresent(guard -> guard.tables().requireVisible(table));
    if (table.temporary()) {
      throw INVALID_GRANT.at(on.name().span(), "A temporary table has no grants");
    }
    return table;
  }

  /** On the real disk, the place to which the path leads now, wherever a link leads later. */
  private Location prefix(Text path) {
    if (!context.identity().isAdmin()) {
      throw ADMIN_ONLY.at(path.span(), "grant, revoke or ask about a URI");
    }
    Location location = context.warehouse().paths().resolve(path.value());
    try {
      return location.scheme().equals(Location.FILE)
          ? new RealPaths(context.warehouse()).of(location)
          : location;
    } catch (IOException e) {
      throw FileErrors.of(e).at(path.span());
    }
  }

  static String describe(Securable object) {
    return switch (object) {
      case Securable.Server _ -> "the server";
      case Securable.Uri(String prefix) -> "URI " + prefix;
      case Securable.OfDatabase(String name) -> "database " + name;
      case Securable.OfTable part ->
          (part.column() == null ? "" : "column " + part.column() + " of ")
              + (part.partition().isEmpty() ? "" : "partition " + part.partition() + " of ")
              + part.table();
    };
  }
}
