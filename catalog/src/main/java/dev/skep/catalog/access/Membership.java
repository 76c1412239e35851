package dev.skep.catalog.access;

import java.time.Instant;

/**
 * A principal's place in a role.
 *
 * @param grantable whether the member may add and remove others: {@code WITH ADMIN OPTION}
 */
public record Membership(
    String role, Principal member, boolean grantable, String grantor, Instant grantedAt)
    implements AccessRule {

  @Override
  public String key() {
    return Keys.MEMBERSHIPS + Keys.path(role) + Keys.of(member);
  }

  public Membership withAdminOption(boolean option) {
    return new Membership(role, member, option, grantor, grantedAt);
  }
}
