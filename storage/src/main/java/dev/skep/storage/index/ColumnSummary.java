package dev.skep.storage.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnel;
import com.google.common.hash.Funnels;
import dev.skep.catalog.json.Document;
import dev.skep.core.type.Type;
import dev.skep.core.value.Values;
import dev.skep.storage.format.ColumnPredicate;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one column of one file holds: its range, and while they are few enough, which values. */
final class ColumnSummary {
  private static final int MOST_VALUES = 200_000;
  private static final double FALSE_POSITIVES = 0.005;
  private static final Funnel<CharSequence> KEYS = Funnels.stringFunnel(UTF_8);

  private final Set<String> keys = new HashSet<>();
  private boolean hasNull;
  private @Nullable Object min;
  private @Nullable Object max;

  void add(@Nullable Object value) {
    if (value == null) {
      hasNull = true;
      return;
    }
    if (min == null || Values.compare(value, min) < 0) {
      min = value;
    }
    if (max == null || Values.compare(value, max) > 0) {
      max = value;
    }
    if (keys.size() <= MOST_VALUES) {
      keys.add(KeyText.of(value));
    }
  }

  Document toDocument() throws IOException {
    Document document = new Document().put("hasNull", hasNull);
    if (min == null || max == null) {
      return document;
    }
    document.put("min", KeyText.of(min)).put("max", KeyText.of(max));
    if (keys.size() <= MOST_VALUES) {
      BloomFilter<CharSequence> filter = BloomFilter.create(KEYS, keys.size(), FALSE_POSITIVES);
      keys.forEach(filter::put);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      filter.writeTo(bytes);
      document.put("values", Base64.getEncoder().encodeToString(bytes.toByteArray()));
    }
    return document;
  }

  /** Whether a file with this stored summary may have a row that passes. */
  static boolean mayMatch(Document summary, Type type, ColumnPredicate predicate)
      throws IOException {
    if (predicate.comparison() == ColumnPredicate.Comparison.IS_NULL) {
      return summary.flag("hasNull");
    }
    String least = summary.textOrNull("min");
    if (least == null
        || !predicate.mayMatch(
            KeyText.parse(least, type), KeyText.parse(summary.text("max"), type))) {
      return false;
    }
    String values = summary.textOrNull("values");
    if (values == null || predicate.comparison() != ColumnPredicate.Comparison.IN) {
      return true;
    }
    BloomFilter<CharSequence> filter =
        BloomFilter.readFrom(new ByteArrayInputStream(Base64.getDecoder().decode(values)), KEYS);
    return predicate.values().stream().map(KeyText::of).anyMatch(filter::mightContain);
  }
}
