package dev.skep.catalog;

import com.google.common.base.Splitter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Hive's names for partitions, which are also the paths of their folders. */
public final class PartitionNames {
  /**
   * Stands for NULL and the empty string, unless {@code hive.exec.default.partition.name} is set.
   */
  public static final String DEFAULT_PARTITION = "__HIVE_DEFAULT_PARTITION__";

  private static final String ESCAPED = "\"#%'*/:=?\\\u007f{[]^";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private PartitionNames() {}

  /** Joins values, which may cover only the leading columns, as {@code ds=2024-01-02/hr=11}. */
  public static String of(List<String> columns, List<String> values) {
    StringJoiner name = new StringJoiner("/");
    for (int i = 0; i < values.size(); i++) {
      name.add(escape(columns.get(i).toLowerCase(Locale.ROOT)) + "=" + escape(values.get(i)));
    }
    return name.toString();
  }

  /**
   * Joins values without their columns' names, which sorts as the partitions' names do. {@link
   * #valuesOf} undoes it.
   */
  public static String keyOf(List<String> values) {
    return String.join("/", values.stream().map(PartitionNames::escape).toList());
  }

  public static List<String> valuesOf(String key) {
    return Splitter.on('/').splitToStream(key).map(PartitionNames::unescape).toList();
  }

  /** Makes text fit in one folder name. Characters outside ASCII and blanks stay as they are. */
  public static String escape(String text) {
    if (text.isEmpty()) {
      return DEFAULT_PARTITION;
    }
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || ESCAPED.indexOf(c) >= 0) {
        escaped.append('%').append(HEX.toHexDigits((byte) c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  /** Undoes {@link #escape}. A {@code %} without two hex digits after it stands for itself. */
  public static String unescape(String name) {
    StringBuilder text = new StringBuilder(name.length());
    int position = 0;
    while (position < name.length()) {
      if (name.charAt(position) == '%'
          && position + 2 < name.length()
          && HexFormat.isHexDigit(name.charAt(position + 1))
          && HexFormat.isHexDigit(name.charAt(position + 2))) {
        text.append((char) HexFormat.fromHexDigits(name, position + 1, position + 3));
        position += 3;
      } else {
        text.append(name.charAt(position++));
      }
    }
    return text.toString();
  }
}
