package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.format.records.delimited.Dialect;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.TimestampFormats;

/** What would read a value that does not parse. Each remedy follows "To read it, ". */
final class Remedies {
  private Remedies() {}

  /** Only {@code delimited} text has properties for its NULLs, booleans and nested values. */
  static String forValue(Field column, String text, boolean delimited) {
    Type type = column.type();
    String name = column.name();
    String asString = "declare " + name + " as STRING";
    if (type.isNested()) {
      return "declare the file's COLLECTION ITEMS TERMINATED BY and MAP KEYS TERMINATED BY, or "
          + asString;
    }
    if (type.kind() == Kind.BOOLEAN) {
      return delimited && text.matches("[tTfF01]")
          ? "SET " + Dialect.SHORT_BOOLEANS.key() + "=true"
          : asString;
    }
    if (text.chars().noneMatch(Character::isDigit)) {
      return asString
          + (delimited
              ? "; or, if that means NULL, set 'serialization.null.format'="
                  + Literals.excerpt(text)
              : "");
    }
    if (type.kind() == Kind.DATE) {
      return asString
          + " and convert it with unix_timestamp("
          + name
          + ", pattern), or as TIMESTAMP with the pattern in '"
          + TimestampFormats.KEY
          + "'";
    }
    if (type.isDateTime()) {
      return "set '" + TimestampFormats.KEY + "' to its pattern, such as 'dd/MM/yyyy HH:mm:ss'";
    }
    if (!text.equals(text.strip())) {
      return asString + " and convert it with cast(trim(" + name + ") AS " + type + ")";
    }
    if (text.matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d+)?")) {
      return "declare " + name + " with a wider type";
    }
    if (text.matches("[-+]?\\d+,\\d+")) {
      return asString
          + " and, for a decimal comma, convert it with cast(replace("
          + name
          + ", ',', '.') AS "
          + type
          + ")";
    }
    return asString + " and convert it in the query";
  }
}
