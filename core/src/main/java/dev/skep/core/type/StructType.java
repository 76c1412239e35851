package dev.skep.core.type;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A fixed list of named members. */
public record StructType(List<Field> fields) implements Type {
  public StructType {
    fields = List.copyOf(fields);
  }

  @Override
  public Kind kind() {
    return Kind.STRUCT;
  }

  @Override
  public List<Type> children() {
    return fields.stream().map(Field::type).toList();
  }

  /** The position of the member with this name, in any letter case. */
  public OptionalInt indexOf(String name) {
    return IntStream.range(0, fields.size())
        .filter(index -> fields.get(index).name().equalsIgnoreCase(name))
        .findFirst();
  }

  @Override
  public String toString() {
    return fields.stream().map(Field::toString).collect(joining(",", "struct<", ">"));
  }
}
