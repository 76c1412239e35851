package dev.skep.core.type;

import static com.google.common.base.Preconditions.checkArgument;

/** Text of at most {@code length} characters. */
public record VarcharType(int length) implements Type {
  public static final int MAX_LENGTH = 65535;

  public VarcharType {
    checkArgument(
        length >= 1 && length <= MAX_LENGTH,
        "Varchar length %s out of allowed range [1, 65535]",
        length);
  }

  @Override
  public Kind kind() {
    return Kind.VARCHAR;
  }

  @Override
  public String toString() {
    return "varchar(" + length + ")";
  }
}
