package dev.skep.core.type;

/** A name with a type: a member of a struct, or a column of a result. */
public record Field(String name, Type type) {
  @Override
  public String toString() {
    return name + ":" + type;
  }
}
