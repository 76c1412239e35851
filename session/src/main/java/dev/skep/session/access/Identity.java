package dev.skep.session.access;

import static dev.skep.session.access.AccessErrors.LOGIN_ENDED;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Account;
import dev.skep.catalog.access.Membership;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Role;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A user, with the groups and roles whose grants count for them.
 *
 * @param roles {@code public} too, but after {@code SET ROLE NONE}; and those that come with others
 */
public record Identity(String user, Set<String> groups, Set<String> roles) {
  public Identity {
    groups = ImmutableSortedSet.copyOf(groups);
    roles = ImmutableSortedSet.copyOf(roles);
  }

  /** Whoever runs Skep on the warehouse's own files, and so needs no grant. */
  public static Identity ofOwner(String user) {
    return new Identity(user, Set.of(), Set.of(Role.ADMIN, Role.PUBLIC));
  }

  /** Who a login is at this moment. Fails if it has ended. */
  public static Identity of(Login login, RoleChoice choice, Catalog catalog) {
    AccessRules rules = new AccessRules(catalog);
    Identity whole =
        of(login.account(rules).orElseThrow(() -> LOGIN_ENDED.of(login.user())), rules);
    return choice.chosen().map(roles -> whole.limitedTo(roles, rules)).orElse(whole);
  }

  public static Identity of(Account account, AccessRules rules) {
    Identity bare = new Identity(account.name(), account.groups(), Set.of(Role.PUBLIC));
    List<Membership> memberships = rules.memberships();
    List<String> given =
        memberships.stream().filter(each -> bare.is(each.member())).map(Membership::role).toList();
    return bare.withRoles(given, memberships);
  }

  /** These roles, and all that have been given to them. */
  public static Set<String> withInherited(Collection<String> roles, List<Membership> memberships) {
    Traverser<String> inheritance =
        Traverser.forGraph(
            role ->
                memberships.stream()
                    .filter(membership -> membership.member().equals(Principal.role(role)))
                    .map(Membership::role)
                    .toList());
    return ImmutableSortedSet.copyOf(inheritance.breadthFirst(roles));
  }

  public boolean isAdmin() {
    return roles.contains(Role.ADMIN);
  }

  public boolean is(Principal principal) {
    return switch (principal.kind()) {
      case USER -> user.equals(principal.name());
      case GROUP -> groups.contains(principal.name());
      case ROLE -> roles.contains(principal.name());
    };
  }

  private Identity limitedTo(Set<String> chosen, AccessRules rules) {
    return chosen.isEmpty()
        ? new Identity(user, groups, Set.of())
        : withRoles(Sets.intersection(chosen, roles), rules.memberships());
  }

  private Identity withRoles(Collection<String> given, List<Membership> memberships) {
    List<String> withPublic = Stream.concat(given.stream(), Stream.of(Role.PUBLIC)).toList();
    return new Identity(user, groups, withInherited(withPublic, memberships));
  }
}
