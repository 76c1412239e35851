package dev.skep.core.type;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import java.util.List;

/** A value of exactly one of several types, which a tag tells apart. */
public record UnionType(List<Type> alternatives) implements Type {
  public UnionType {
    checkArgument(!alternatives.isEmpty(), "A union needs at least one type");
    alternatives = List.copyOf(alternatives);
  }

  @Override
  public Kind kind() {
    return Kind.UNION;
  }

  @Override
  public List<Type> children() {
    return alternatives;
  }

  @Override
  public String toString() {
    return alternatives.stream().map(Type::toString).collect(joining(",", "uniontype<", ">"));
  }
}
