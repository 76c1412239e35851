package dev.skep.functions.aggregate;

import static dev.skep.core.type.PrimitiveType.DOUBLE;
import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.core.type.PrimitiveType.STRING;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.StructValue;
import dev.skep.core.value.Values;
import dev.skep.core.vector.Batch;
import dev.skep.functions.Accumulator;
import dev.skep.functions.BoundAggregate;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.declare.Aggregate;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Example;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commonest runs of words. */
final class Ngrams {
  private static final ArrayType WORDS = new ArrayType(STRING);
  private static final ArrayType SENTENCES = new ArrayType(WORDS);
  private static final ArrayType RESULT =
      new ArrayType(
          new StructType(List.of(new Field("ngram", WORDS), new Field("estfrequency", DOUBLE))));
  private static final int LEAST_KEPT = 1000;

  private Ngrams() {}

  @Aggregate(
      name = "ngrams",
      doc =
          "`ngrams(words, n, k, precision)`: the k commonest runs of n words in arrays of words, or in arrays of those. "
              + "Counts are estimates once there are more than 2,000 different runs, or twice k times the precision.")
  @Example(
      sql = "ngrams(array('a', 'b', 'a', 'b'), 2, 1)",
      result = "[{\"ngram\":[\"a\",\"b\"],\"estfrequency\":2.0}]")
  static BoundAggregate ngrams(Call call) {
    return frequent(
        call,
        INT,
        Collections.<@Nullable Object>nCopies(Inputs.count(call.requireCount(3, 4), 1, 1), null));
  }

  @Aggregate(
      name = "context_ngrams",
      doc =
          "`context_ngrams(words, context, k, precision)`: like `ngrams`, "
              + "the commonest words that fill the NULLs of an array of words.")
  @Example(
      sql = "context_ngrams(array('a', 'b', 'a', 'b'), array('b', NULL), 1)",
      result = "[{\"ngram\":[\"a\"],\"estfrequency\":1.0}]")
  static BoundAggregate contextNgrams(Call call) {
    if (!Coercion.isImplicit(call.requireCount(3, 4).type(1), WORDS)) {
      throw call.wrongType(1, "an array of strings");
    }
    if (!(call.constant(1, WORDS) instanceof List<?> context
        && context.stream().anyMatch(Objects::isNull))) {
      throw call.wrongArguments("needs a context with at least one NULL");
    }
    return frequent(call, WORDS, context);
  }

  private static BoundAggregate frequent(
      Call call, Type second, List<? extends @Nullable Object> pattern) {
    Type text = call.type(0);
    if (!text.equals(WORDS) && !text.equals(SENTENCES)) {
      throw call.wrongType(0, WORDS + " or " + SENTENCES);
    }
    int wanted = Inputs.count(call, 2, 1);
    long kept =
        Math.max(LEAST_KEPT, (long) wanted * (call.size() > 3 ? Inputs.count(call, 3, 1) : 1));
    return call.taking(text, second, INT, INT)
        .aggregating(RESULT, () -> new Counter(pattern, wanted, kept, new HashMap<>()));
  }

  /**
   * Counts the words that fill the pattern's NULLs, and forgets the rarest when there are too many.
   */
  private record Counter(
      List<? extends @Nullable Object> pattern,
      int wanted,
      long kept,
      Map<List<Object>, Long> counts)
      implements Accumulator {
    @Override
    public void add(Batch arguments, int row) {
      if (arguments.column(0).get(row) instanceof List<?> text) {
        for (Object sentence : arguments.column(0).type().equals(WORDS) ? List.of(text) : text) {
          if (sentence instanceof List<?> words) {
            addSentence(words);
          }
        }
      }
    }

    @Override
    public void merge(Accumulator other) {
      ((Counter) other).counts.forEach(this::count);
    }

    @Override
    public @Nullable Object result() {
      return counts.isEmpty()
          ? null
          : commonestFirst()
              .limit(wanted)
              .map(entry -> StructValue.of(entry.getKey(), entry.getValue().doubleValue()))
              .toList();
    }

    private void addSentence(List<?> words) {
      for (int start = 0; start + pattern.size() <= words.size(); start++) {
        List<Object> filling = new ArrayList<>();
        boolean matches = true;
        for (int index = 0; matches && index < pattern.size(); index++) {
          Object word = words.get(start + index);
          if (word != null && pattern.get(index) == null) {
            filling.add(word);
          } else {
            matches = word != null && word.equals(pattern.get(index));
          }
        }
        if (matches) {
          count(filling, 1);
        }
      }
    }

    private void count(List<Object> ngram, long times) {
      counts.merge(ngram, times, Long::sum);
      if (counts.size() > 2 * kept) {
        commonestFirst().skip(kept).map(Map.Entry::getKey).toList().forEach(counts::remove);
      }
    }

    private Stream<Map.Entry<List<Object>, Long>> commonestFirst() {
      return counts.entrySet().stream()
          .sorted(
              Map.Entry.<List<Object>, Long>comparingByValue()
                  .reversed()
                  .thenComparing(Map.Entry::getKey, Values::compare));
    }
  }
}
