package dev.skep.syntax.builder;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.Span;
import dev.skep.syntax.grammar.HiveParser.AccessStatementContext;
import dev.skep.syntax.grammar.HiveParser.DefineRoleContext;
import dev.skep.syntax.grammar.HiveParser.GrantContext;
import dev.skep.syntax.grammar.HiveParser.GrantedContext;
import dev.skep.syntax.grammar.HiveParser.PrincipalContext;
import dev.skep.syntax.grammar.HiveParser.PrincipalsContext;
import dev.skep.syntax.grammar.HiveParser.PrivilegeContext;
import dev.skep.syntax.grammar.HiveParser.RevokeContext;
import dev.skep.syntax.grammar.HiveParser.SecurableContext;
import dev.skep.syntax.grammar.HiveParser.SetRoleContext;
import dev.skep.syntax.grammar.HiveParser.ShowGrantsContext;
import dev.skep.syntax.grammar.HiveParser.ShowPrincipalsContext;
import dev.skep.syntax.grammar.HiveParser.ShowRoleGrantsContext;
import dev.skep.syntax.grammar.HiveParser.ShowRolesContext;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Principal;
import java.util.List;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds the statements about roles and privileges. */
final class AccessStatements {
  private static final List<String> PRIVILEGES =
      List.of(
          "all",
          "alter",
          "create",
          "delete",
          "drop",
          "index",
          "insert",
          "lock",
          "select",
          "show_database",
          "update");

  private AccessStatements() {}

  static AccessStatement build(AccessStatementContext tree) {
    Span span = Leaves.span(tree);
    return switch (tree) {
      case DefineRoleContext define ->
          define.CREATE() != null
              ? new AccessStatement.CreateRole(span, Leaves.identifier(define.identifier()))
              : new AccessStatement.DropRole(span, Leaves.identifier(define.identifier()));
      case SetRoleContext set ->
          new AccessStatement.SetRole(span, Leaves.identifier(set.getStop()));
      case GrantContext grant -> grant(span, grant);
      case RevokeContext revoke -> revoke(span, revoke);
      case ShowGrantsContext show ->
          new AccessStatement.ShowGrants(
              span,
              Leaves.optional(show.principal(), AccessStatements::principal),
              Leaves.optional(show.securable(), AccessStatements::securable));
      case ShowRolesContext show ->
          show.CURRENT() == null
              ? new AccessStatement.ShowRoles(span)
              : new AccessStatement.ShowCurrentRoles(span);
      case ShowRoleGrantsContext show ->
          new AccessStatement.ShowRoleGrants(span, principal(show.principal()));
      case ShowPrincipalsContext show ->
          new AccessStatement.ShowPrincipals(span, Leaves.identifier(show.identifier()));
      default -> throw Leaves.unknown(tree);
    };
  }

  static Principal principal(PrincipalContext tree) {
    Principal.Kind kind =
        switch (Leaves.identifier(tree.kind).name()) {
          case "user" -> Principal.Kind.USER;
          case "group" -> Principal.Kind.GROUP;
          case "role" -> Principal.Kind.ROLE;
          default -> throw SyntaxErrors.at(tree.kind, "expected USER, GROUP or ROLE");
        };
    return new Principal(kind, Leaves.identifier(tree.name));
  }

  private static AccessStatement grant(Span span, GrantContext tree) {
    GrantedContext granted = tree.granted();
    List<Principal> principals = principals(tree.principals());
    boolean option = tree.OPTION() != null;
    checkOption(granted, tree.OPTION(), tree.ADMIN() != null);
    return namesRoles(granted)
        ? new AccessStatement.GrantRoles(span, roles(granted), principals, option)
        : new AccessStatement.Grant(span, privileges(granted), object(granted), principals, option);
  }

  private static AccessStatement revoke(Span span, RevokeContext tree) {
    GrantedContext granted = tree.granted();
    List<Principal> principals = principals(tree.principals());
    boolean option = tree.OPTION() != null;
    checkOption(granted, tree.OPTION(), tree.ADMIN() != null);
    return namesRoles(granted)
        ? new AccessStatement.RevokeRoles(span, roles(granted), principals, option)
        : new AccessStatement.Revoke(
            span, privileges(granted), object(granted), principals, option);
  }

  private static void checkOption(
      GrantedContext granted, @Nullable TerminalNode option, boolean admin) {
    if (option != null && admin != namesRoles(granted)) {
      throw SyntaxErrors.at(
          Leaves.span(option.getSymbol()),
          "a role has an ADMIN OPTION, and a privilege a GRANT OPTION");
    }
  }

  private static boolean namesRoles(GrantedContext tree) {
    Identifier first = Leaves.identifier(tree.privilege(0).getStart());
    return tree.ROLE() != null
        || (tree.securable() == null && (first.quoted() || !PRIVILEGES.contains(first.name())));
  }

  private static List<Identifier> roles(GrantedContext tree) {
    if (tree.securable() != null) {
      throw SyntaxErrors.at(tree.securable(), "a role is not granted on an object");
    }
    return Leaves.each(
        tree.privilege(),
        role -> {
          if (role.identifier() == null || role.columnList() != null) {
            throw SyntaxErrors.at(role, "expected the name of a role");
          }
          return Leaves.identifier(role.identifier());
        });
  }

  private static List<AccessStatement.Privilege> privileges(GrantedContext tree) {
    return Leaves.each(tree.privilege(), AccessStatements::privilege);
  }

  private static AccessStatement.Privilege privilege(PrivilegeContext tree) {
    Identifier name = Leaves.identifier(tree.getStart());
    if (!PRIVILEGES.contains(name.name())) {
      throw SyntaxErrors.at(name.span(), "'" + name + "' is not a privilege")
          .suggest(NearMiss.closest(name.name(), PRIVILEGES));
    }
    return new AccessStatement.Privilege(name, Leaves.columnList(tree.columnList()));
  }

  private static AccessStatement.Securable object(GrantedContext tree) {
    SecurableContext object = tree.securable();
    if (object == null) {
      return new AccessStatement.OnServer();
    }
    if (object.columnList() != null) {
      throw SyntaxErrors.at(object.columnList(), "columns follow the privilege: SELECT (a, b)");
    }
    return securable(object);
  }

  private static AccessStatement.Securable securable(SecurableContext tree) {
    if (tree.tableName() != null) {
      return new AccessStatement.OnTable(
          Leaves.tableName(tree.tableName()),
          Leaves.columnList(tree.columnList()),
          PartitionSpecs.optional(tree.partitionSpec()));
    }
    if (tree.database != null) {
      return new AccessStatement.OnDatabase(Leaves.identifier(tree.database));
    }
    return tree.URI() != null
        ? new AccessStatement.OnUri(Leaves.text(tree.text()))
        : new AccessStatement.OnServer();
  }

  private static List<Principal> principals(PrincipalsContext tree) {
    return Leaves.each(tree.principal(), AccessStatements::principal);
  }
}
