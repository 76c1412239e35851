package dev.skep.catalog;

/** Whom a database or table belongs to. */
public record Owner(String name, Kind kind) {
  /** The kinds of principal that can own something. */
  public enum Kind {
    USER,
    GROUP,
    ROLE
  }

  public static Owner user(String name) {
    return new Owner(name, Kind.USER);
  }
}
