package dev.skep.functions.declare;

import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;

/** Sets of types that functions accept. An untyped NULL belongs to each. */
public enum TypeGroup {
  PRIMITIVE("a primitive value"),
  BOOLEAN("a boolean"),
  INTEGRAL("an integer"),
  NUMERIC("a number"),
  TEXT("a string"),
  BINARY("binary"),
  DATE_TIME("a date or timestamp");

  private final String phrase;

  TypeGroup(String phrase) {
    this.phrase = phrase;
  }

  /** Whether one of the groups holds the type. */
  static boolean anyContains(TypeGroup[] groups, Type type) {
    for (TypeGroup group : groups) {
      if (group.contains(type)) {
        return true;
      }
    }
    return false;
  }

  public boolean contains(Type type) {
    return type.kind() == Kind.VOID
        || switch (this) {
          case PRIMITIVE -> !type.isNested();
          case BOOLEAN -> type.kind() == Kind.BOOLEAN;
          case INTEGRAL -> type.isIntegral();
          case NUMERIC -> type.isNumeric();
          case TEXT -> type.isText();
          case BINARY -> type.kind() == Kind.BINARY;
          case DATE_TIME -> type.isDateTime();
        };
  }

  /** How an error names a value of this group. */
  String phrase() {
    return phrase;
  }
}
