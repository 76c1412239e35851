package dev.skep.session.statistics;

import com.google.common.hash.Hashing;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.value.Values;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Gathers the figures that ANALYZE … FOR COLUMNS records about the values of one column. */
final class ColumnFigures {
  /** Distinct values are counted up to here, and beyond it estimated from the smallest hashes. */
  private static final int HASHES_KEPT = 4096;

  private final Type type;
  private final NavigableSet<Long> smallestHashes = new TreeSet<>();
  private long nulls;
  private long present;
  private long trues;
  private long totalLength;
  private int maxLength;
  private @Nullable Object min;
  private @Nullable Object max;

  ColumnFigures(Type type) {
    this.type = type;
  }

  void add(@Nullable Object value) {
    if (value == null) {
      nulls++;
      return;
    }
    present++;
    switch (value) {
      case Boolean flag -> trues += flag ? 1 : 0;
      case Bytes bytes -> {
        totalLength += bytes.length();
        maxLength = Math.max(maxLength, bytes.length());
        keep(
            Hashing.farmHashFingerprint64()
                .hashBytes(bytes.array(), bytes.offset(), bytes.length())
                .asLong());
      }
      default -> {
        min = (min == null || Values.compare(value, min) < 0) ? value : min;
        max = (max == null || Values.compare(value, max) > 0) ? value : max;
        keep(
            Hashing.farmHashFingerprint64()
                .hashLong(value instanceof Long whole ? whole : value.hashCode())
                .asLong());
      }
    }
  }

  /** The figures that apply to the column's type, under the names that DESCRIBE gives them. */
  Map<String, String> figures(ValuePrinter printer) {
    Map<String, String> figures = new LinkedHashMap<>();
    if (min != null) {
      figures.put("min", printer.display(type, min));
      figures.put("max", printer.display(type, max));
    }
    figures.put("num_nulls", Long.toString(nulls));
    if (type == PrimitiveType.BOOLEAN) {
      figures.put("num_trues", Long.toString(trues));
      figures.put("num_falses", Long.toString(present - trues));
    } else if (type != PrimitiveType.BINARY) {
      figures.put("distinct_count", Long.toString(distinct()));
    }
    if (type.isText() || type == PrimitiveType.BINARY) {
      // Hive averages over all rows, with a NULL as an empty value.
      figures.put(
          "avg_col_len", Double.toString((double) totalLength / Math.max(1, present + nulls)));
      figures.put("max_col_len", Integer.toString(maxLength));
    }
    return figures;
  }

  private void keep(long signedHash) {
    long hash = signedHash >>> 1;
    if ((smallestHashes.size() < HASHES_KEPT || hash < smallestHashes.last())
        && smallestHashes.add(hash)
        && smallestHashes.size() > HASHES_KEPT) {
      smallestHashes.pollLast();
    }
  }

  private long distinct() {
    if (smallestHashes.size() < HASHES_KEPT) {
      return smallestHashes.size();
    }
    double shareOfAllHashes = smallestHashes.last() / 0x1p63;
    return Math.min(present, Math.round((HASHES_KEPT - 1) / shareOfAllHashes));
  }
}
