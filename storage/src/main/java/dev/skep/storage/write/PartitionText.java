package dev.skep.storage.write;

import dev.skep.core.type.CharType;
import dev.skep.core.type.Type;
import java.math.BigDecimal;
import java.util.Locale;

/** Spells a value in a partition's name, the same for a PARTITION clause and for a row. */
public final class PartitionText {
  private PartitionText() {}

  /** Hive's spelling of the value whose cast to STRING is {@code text}. */
  public static String of(Type type, String text) {
    return switch (type.kind()) {
      case BOOLEAN -> text.toLowerCase(Locale.ROOT);
      case DECIMAL -> new BigDecimal(text).stripTrailingZeros().toPlainString();
      case CHAR ->
          text
              + " "
                  .repeat(
                      Math.max(
                          0, ((CharType) type).length() - text.codePointCount(0, text.length())));
      default -> text;
    };
  }
}
