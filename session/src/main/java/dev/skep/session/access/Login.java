package dev.skep.session.access;

import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Account;
import java.util.Optional;

/** Shows that a user has logged in. Only {@link Accounts} makes one. */
public final class Login {
  private final String user;
  private final String stamp;

  Login(Account account) {
    user = account.name();
    stamp = account.stamp();
  }

  public String user() {
    return user;
  }

  /** The user's account, unless it has been removed or given another password since. */
  Optional<Account> account(AccessRules rules) {
    return rules.account(user).filter(account -> account.stamp().equals(stamp));
  }
}
