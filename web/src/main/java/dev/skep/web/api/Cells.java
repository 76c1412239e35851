package dev.skep.web.api;

import dev.skep.core.value.Bytes;
import java.util.HexFormat;

/** The values of a result as text. */
final class Cells {
  private Cells() {}

  /** As Hive prints it, except that BINARY, which need be no text, is in hexadecimal. */
  static String text(Object cell) {
    return cell instanceof Bytes bytes
        ? "0x" + HexFormat.of().formatHex(bytes.toByteArray())
        : cell.toString();
  }
}
