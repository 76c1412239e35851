package dev.skep.catalog.access;

import dev.skep.catalog.Owner;
import java.util.Locale;

/** A user, group or role. As in Hive, only the names of roles ignore letter case. */
public record Principal(Owner.Kind kind, String name) {
  public Principal {
    name = kind == Owner.Kind.ROLE ? name.toLowerCase(Locale.ROOT) : name;
  }

  public static Principal user(String name) {
    return new Principal(Owner.Kind.USER, name);
  }

  public static Principal role(String name) {
    return new Principal(Owner.Kind.ROLE, name);
  }

  public static Principal of(Owner owner) {
    return new Principal(owner.kind(), owner.name());
  }

  @Override
  public String toString() {
    return kind + " " + name;
  }
}
