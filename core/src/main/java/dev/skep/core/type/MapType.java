package dev.skep.core.type;

import java.util.List;

/** An ordered list of pairs, whose key may be NULL. */
public record MapType(Type key, Type value) implements Type {
  @Override
  public Kind kind() {
    return Kind.MAP;
  }

  @Override
  public List<Type> children() {
    return List.of(key, value);
  }

  @Override
  public String toString() {
    return "map<" + key + "," + value + ">";
  }
}
