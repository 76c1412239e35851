package dev.skep.syntax.tree;

/** {@code USER name}, {@code GROUP name} or {@code ROLE name}. */
public record Principal(Kind kind, Identifier name) {
  /** What the name is a name of. */
  public enum Kind {
    USER,
    GROUP,
    ROLE
  }
}
