package dev.skep.syntax.tree;

import dev.skep.core.error.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement about roles or privileges. */
public sealed interface AccessStatement extends Statement {
  /** What follows ON. */
  sealed interface Securable {}

  /** {@code SERVER name}; and what GRANT and REVOKE mean when they have no ON. */
  record OnServer() implements Securable {}

  /** {@code URI 'path'}. */
  record OnUri(Text path) implements Securable {}

  /** {@code DATABASE name}. */
  record OnDatabase(Identifier name) implements Securable {}

  /** {@code [TABLE] name [(columns)] [PARTITION …]}. */
  record OnTable(TableName name, List<Identifier> columns, @Nullable PartitionSpec partition)
      implements Securable {}

  /** A privilege as written, such as {@code SELECT (a, b)}. */
  record Privilege(Identifier name, List<Identifier> columns) {}

  /** {@code GRANT privileges [ON object] TO principals [WITH GRANT OPTION]}. */
  record Grant(
      Span span,
      List<Privilege> privileges,
      Securable object,
      List<Principal> grantees,
      boolean withOption)
      implements AccessStatement {}

  /** {@code REVOKE [GRANT OPTION FOR] privileges [ON object] FROM principals}. */
  record Revoke(
      Span span,
      List<Privilege> privileges,
      Securable object,
      List<Principal> grantees,
      boolean onlyOption)
      implements AccessStatement {}

  /** {@code SHOW GRANT [principal] [ON object]}. {@code ON ALL} is the same as no object. */
  record ShowGrants(Span span, @Nullable Principal grantee, @Nullable Securable object)
      implements AccessStatement {}

  /** {@code CREATE ROLE}. */
  record CreateRole(Span span, Identifier name) implements AccessStatement {}

  /** {@code DROP ROLE}. */
  record DropRole(Span span, Identifier name) implements AccessStatement {}

  /** {@code SET ROLE}, whose name may be {@code ALL} or {@code NONE}. */
  record SetRole(Span span, Identifier name) implements AccessStatement {}

  /** {@code GRANT [ROLE] roles TO principals [WITH ADMIN OPTION]}. */
  record GrantRoles(Span span, List<Identifier> roles, List<Principal> members, boolean withOption)
      implements AccessStatement {}

  /** {@code REVOKE [ADMIN OPTION FOR] [ROLE] roles FROM principals}. */
  record RevokeRoles(Span span, List<Identifier> roles, List<Principal> members, boolean onlyOption)
      implements AccessStatement {}

  /** {@code SHOW ROLES}. */
  record ShowRoles(Span span) implements AccessStatement {}

  /** {@code SHOW CURRENT ROLES}. */
  record ShowCurrentRoles(Span span) implements AccessStatement {}

  /** {@code SHOW ROLE GRANT principal}: the roles that it has been given. */
  record ShowRoleGrants(Span span, Principal member) implements AccessStatement {}

  /** {@code SHOW PRINCIPALS role}: who has been given the role. */
  record ShowPrincipals(Span span, Identifier role) implements AccessStatement {}
}
