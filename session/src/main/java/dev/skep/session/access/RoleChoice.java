package dev.skep.session.access;

import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code SET ROLE} has chosen for a session. At first, all of its user's roles count. */
public final class RoleChoice {
  private volatile @Nullable Set<String> chosen;

  public void chooseAll() {
    chosen = null;
  }

  public void choose(Set<String> roles) {
    chosen = roles;
  }

  Optional<Set<String>> chosen() {
    return Optional.ofNullable(chosen);
  }
}
