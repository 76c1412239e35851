package dev.skep.catalog.access;

import java.time.Instant;

/**
 * One privilege of one principal.
 *
 * @param grantable whether the grantee may pass it on: {@code WITH GRANT OPTION}
 */
public record Grant(
    Securable object,
    Principal grantee,
    Privilege privilege,
    boolean grantable,
    String grantor,
    Instant grantedAt)
    implements AccessRule {

  @Override
  public String key() {
    return Keys.on(object) + Keys.of(grantee) + Keys.path(privilege.name());
  }

  public Grant on(Securable other) {
    return new Grant(other, grantee, privilege, grantable, grantor, grantedAt);
  }

  public Grant withGrantOption(boolean option) {
    return new Grant(object, grantee, privilege, option, grantor, grantedAt);
  }
}
