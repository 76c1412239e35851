package dev.skep.session.access.grant;

import static dev.skep.core.type.PrimitiveType.BIGINT;
import static dev.skep.core.type.PrimitiveType.BOOLEAN;
import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;

import dev.skep.catalog.Owner;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Membership;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Role;
import dev.skep.core.type.Field;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Identifier;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** SHOW ROLES, SHOW CURRENT ROLES, SHOW ROLE GRANT and SHOW PRINCIPALS. */
record RoleListings(StatementContext context) {
  private static final List<Field> ROLE_GRANTS =
      List.of(
          new Field("role", STRING),
          new Field("grant_option", BOOLEAN),
          new Field("grant_time", BIGINT),
          new Field("grantor", STRING));
  private static final List<Field> PRINCIPALS =
      List.of(
          new Field("principal_name", STRING),
          new Field("principal_type", STRING),
          new Field("grant_option", BOOLEAN),
          new Field("grantor", STRING),
          new Field("grantor_type", STRING),
          new Field("grant_time", BIGINT));

  void all() {
    if (!context.identity().isAdmin()) {
      throw ADMIN_ONLY.of("list all roles");
    }
    returnNames(rules().roleNames());
  }

  void current() {
    returnNames(context.identity().roles());
  }

  void of(dev.skep.syntax.tree.Principal written) {
    Principal member = new AccessNames(context).inspectable(written);
    Stream<Membership> implied =
        member.kind() == Owner.Kind.USER
            ? Stream.of(new Membership(Role.PUBLIC, member, false, "", Instant.EPOCH))
            : Stream.empty();
    context.returnRows(
        ROLE_GRANTS,
        Stream.concat(
                implied,
                rules().memberships().stream().filter(each -> each.member().equals(member)))
            .sorted(Comparator.comparing(Membership::role))
            .map(
                each ->
                    List.<Object>of(
                        each.role(),
                        each.grantable(),
                        each.grantedAt().toEpochMilli(),
                        each.grantor()))
            .toList());
  }

  void members(Identifier name) {
    String role = new RoleStatements(context).administered(name);
    context.returnRows(
        PRINCIPALS,
        rules().memberships().stream()
            .filter(each -> each.role().equals(role))
            .sorted(Comparator.comparing(each -> each.member().name()))
            .map(
                each ->
                    List.<Object>of(
                        each.member().name(),
                        each.member().kind().name(),
                        each.grantable(),
                        each.grantor(),
                        Owner.Kind.USER.name(),
                        each.grantedAt().toEpochMilli()))
            .toList());
  }

  private void returnNames(Collection<String> roles) {
    context.returnText(List.of("role"), roles.stream().map(List::of).toList());
  }

  private AccessRules rules() {
    return new AccessRules(context.catalog());
  }
}
