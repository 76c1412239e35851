package dev.skep.catalog.access;

/** A role that {@code CREATE ROLE} has made. Its name is in lower case. */
public record Role(String name) implements AccessRule {
  /** The role that always exists, and whose members may do everything. */
  public static final String ADMIN = "admin";

  /** The role that always exists, and that everybody has. */
  public static final String PUBLIC = "public";

  @Override
  public String key() {
    return Keys.ROLES + Keys.path(name);
  }
}
