package dev.skep.catalog.access;

import com.google.common.collect.ImmutableSortedSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A user who can log in to a server.
 *
 * @param passwordHash null until a password is set
 * @param stamp random, and new with each password, so that older logins can be told apart
 */
public record Account(String name, Set<String> groups, @Nullable String passwordHash, String stamp)
    implements AccessRule {

  public Account {
    groups = ImmutableSortedSet.copyOf(groups);
  }

  @Override
  public String key() {
    return Keys.ACCOUNTS + Keys.path(name);
  }

  @Override
  public String toString() {
    return name;
  }
}
