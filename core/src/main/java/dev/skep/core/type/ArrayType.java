package dev.skep.core.type;

import java.util.List;

/** A list of elements of one type. */
public record ArrayType(Type element) implements Type {
  @Override
  public Kind kind() {
    return Kind.ARRAY;
  }

  @Override
  public List<Type> children() {
    return List.of(element);
  }

  @Override
  public String toString() {
    return "array<" + element + ">";
  }
}
