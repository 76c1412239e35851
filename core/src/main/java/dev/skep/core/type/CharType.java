package dev.skep.core.type;

import static com.google.common.base.Preconditions.checkArgument;

/** Text of {@code length} characters, in which trailing blanks mean nothing. */
public record CharType(int length) implements Type {
  public static final int MAX_LENGTH = 255;

  public CharType {
    checkArgument(
        length >= 1 && length <= MAX_LENGTH,
        "Char length %s out of allowed range [1, 255]",
        length);
  }

  @Override
  public Kind kind() {
    return Kind.CHAR;
  }

  @Override
  public String toString() {
    return "char(" + length + ")";
  }
}
