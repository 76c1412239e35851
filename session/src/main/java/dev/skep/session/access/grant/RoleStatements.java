package dev.skep.session.access.grant;

import static dev.skep.session.access.AccessErrors.ADMIN_ONLY;
import static dev.skep.session.access.AccessErrors.PERMISSION_DENIED;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.Owner;
import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Membership;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Role;
import dev.skep.core.error.ErrorCode;
import dev.skep.session.access.Identity;
import dev.skep.session.access.RoleChoice;
import dev.skep.session.access.RuleChanges;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Creates, drops, grants, revokes and chooses roles. */
final class RoleStatements {
  private static final ErrorCode ROLE_EXISTS =
      ErrorCode.semantic("ROLE_EXISTS", "Role %s already exists");
  private static final ErrorCode ROLE_NOT_HELD =
      ErrorCode.semantic("ROLE_NOT_HELD", "%s doesn't belong to role %s");
  private static final ErrorCode INVALID_ROLE = ErrorCode.semantic("INVALID_ROLE", "%s");

  /** SET ROLE gives these names a meaning of its own. */
  private static final Set<String> RESERVED = Set.of("all", "default", "none");

  private final StatementContext context;
  private final AccessNames names;

  RoleStatements(StatementContext context) {
    this.context = context;
    names = new AccessNames(context);
  }

  void create(Identifier name) {
    requireAdmin("create a role");
    if (RESERVED.contains(name.name()) || name.name().isEmpty()) {
      throw INVALID_ROLE.at(name.span(), "A role cannot be named '" + name + "'");
    }
    change(
        () -> {
          if (names.rules().roleNames().contains(name.name())) {
            throw ROLE_EXISTS.at(name.span(), name.name());
          }
          return List.of(new PutAccessRule(new Role(name.name())));
        });
  }

  void drop(Identifier name) {
    requireAdmin("drop a role");
    if (name.name().equals(Role.ADMIN) || name.name().equals(Role.PUBLIC)) {
      throw INVALID_ROLE.at(name.span(), "The roles admin and public cannot be dropped");
    }
    change(
        () -> {
          String role = names.role(name);
          List<AccessRule> doomed = new ArrayList<>(names.rules().givenTo(Principal.role(role)));
          doomed.addAll(
              names.rules().memberships().stream()
                  .filter(each -> each.role().equals(role))
                  .toList());
          doomed.add(new Role(role));
          return Lists.transform(doomed, RemoveAccessRule::new);
        });
  }

  /** The warehouse's owner may choose any role, and stays the owner. */
  void choose(Identifier name) {
    RoleChoice choice = context.sessionState(RoleChoice.class, RoleChoice::new);
    switch (name.name()) {
      case "all", "default" -> choice.chooseAll();
      case "none" -> choice.choose(Set.of());
      default -> {
        String role = names.role(name);
        if (context.isLoggedIn() && !allRoles().contains(role)) {
          throw ROLE_NOT_HELD.at(name.span(), context.identity().user(), role);
        }
        choice.choose(Set.of(role));
      }
    }
  }

  void grant(AccessStatement.GrantRoles statement) {
    change(
        () -> {
          List<Membership> all = new ArrayList<>(names.rules().memberships());
          List<CatalogChange> changes = new ArrayList<>();
          for (Identifier name : statement.roles()) {
            String role = administered(name);
            for (Principal member : Lists.transform(statement.members(), names::principal)) {
              checkMayJoin(member, role, all);
              Membership membership =
                  find(role, member, all)
                      .map(old -> old.withAdminOption(old.grantable() || statement.withOption()))
                      .orElse(
                          new Membership(
                              role,
                              member,
                              statement.withOption(),
                              context.identity().user(),
                              context.warehouse().now()));
              all.add(membership);
              changes.add(new PutAccessRule(membership));
            }
          }
          return changes;
        });
  }

  void revoke(AccessStatement.RevokeRoles statement) {
    change(
        () -> {
          List<Membership> all = names.rules().memberships();
          List<CatalogChange> changes = new ArrayList<>();
          for (Identifier name : statement.roles()) {
            String role = administered(name);
            for (Principal member : Lists.transform(statement.members(), names::principal)) {
              Membership membership =
                  find(role, member, all).orElseThrow(() -> ROLE_NOT_HELD.of(member, role));
              changes.add(
                  statement.onlyOption()
                      ? new PutAccessRule(membership.withAdminOption(false))
                      : new RemoveAccessRule(membership));
            }
          }
          return changes;
        });
  }

  /** A role whose members the user may list and change. */
  String administered(Identifier name) {
    Identity user = context.identity();
    if (!user.isAdmin()
        && names.rules().memberships().stream()
            .noneMatch(
                each ->
                    each.role().equals(name.name())
                        && each.grantable()
                        && user.is(each.member()))) {
      throw PERMISSION_DENIED.at(name.span(), user.user(), "ADMIN OPTION for role " + name.name());
    }
    return names.role(name);
  }

  private static void checkMayJoin(Principal member, String role, List<Membership> all) {
    if (role.equals(Role.PUBLIC)) {
      throw INVALID_ROLE.of("Everybody has the role public already");
    }
    if (member.kind() == Owner.Kind.ROLE
        && Identity.withInherited(List.of(role), all).contains(member.name())) {
      throw INVALID_ROLE.of(
          "Role %s cannot be granted to %s, which it holds itself".formatted(role, member));
    }
  }

  private static Optional<Membership> find(String role, Principal member, List<Membership> all) {
    return all.stream()
        .filter(each -> each.role().equals(role) && each.member().equals(member))
        .findFirst();
  }

  private Set<String> allRoles() {
    AccessRules rules = names.rules();
    return Identity.of(rules.account(context.identity().user()).orElseThrow(), rules).roles();
  }

  private void requireAdmin(String action) {
    if (!context.identity().isAdmin()) {
      throw ADMIN_ONLY.of(action);
    }
  }

  private void change(Supplier<List<CatalogChange>> changes) {
    RuleChanges.commit(context.warehouse(), new Access(), changes);
  }
}
