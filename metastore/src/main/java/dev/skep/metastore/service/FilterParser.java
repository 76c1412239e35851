package dev.skep.metastore.service;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Longs;
import dev.skep.catalog.PartitionFilter;
import dev.skep.catalog.PartitionFilter.Condition;
import dev.skep.catalog.PartitionFilter.NumberRange;
import dev.skep.catalog.PartitionFilter.TextRange;
import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.SkepException;
import dev.skep.session.lookup.NamePatterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the metastore's filters on partitions, such as {@code day >= "2024-01-02" and hour < 12}.
 * They are not HiveQL: a column of whole numbers compares as numbers, and any other as text.
 */
final class FilterParser {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|`[^`]++`"
              + "|\\d++-\\d++-\\d++(?: \\d++:\\d++:\\d++)?|-?\\w++|<=|>=|<>|!=|[=<>(),])",
          Pattern.DOTALL);
  private static final Pattern WILDCARD = Pattern.compile("\\.\\*|%|[._]");
  private static final Set<String> WHOLE_NUMBERS = Set.of("tinyint", "smallint", "int", "bigint");
  private static final Map<String, String> MIRRORED =
      Map.of("<", ">", "<=", ">=", ">", "<", ">=", "<=");
  private static final int DEEPEST = 200;

  private final String text;
  private final List<TableColumn> columns;
  private final List<String> tokens = new ArrayList<>();
  private int position;

  private FilterParser(String text, List<TableColumn> columns) {
    this.text = text;
    this.columns = columns;
    Matcher matcher = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = matcher.end()) {
      if (!matcher.region(at, text.length()).lookingAt()) {
        throw invalid("nothing starts with " + text.substring(at).strip().charAt(0));
      }
      tokens.add(matcher.group(1));
    }
  }

  static Filter parse(String text, List<TableColumn> partitionColumns) {
    if (text.isBlank()) {
      return Filter.of(_ -> true);
    }
    FilterParser parser = new FilterParser(text.strip(), partitionColumns);
    Filter filter = parser.disjunction(0);
    if (parser.position < parser.tokens.size()) {
      throw parser.invalid(parser.next() + " is out of place");
    }
    return filter;
  }

  private Filter disjunction(int depth) {
    if (depth > DEEPEST) {
      throw invalid("it is nested too deeply");
    }
    List<Filter> choices = new ArrayList<>();
    do {
      Filter all = term(depth);
      while (accept("and")) {
        all = all.and(term(depth));
      }
      choices.add(all);
    } while (accept("or"));
    return Filter.anyOf(choices);
  }

  private Filter term(int depth) {
    // Hive's own client puts the column of IN into parentheses.
    boolean wrapped = peek(0).equals("(") && peek(2).equals(")");
    if (!wrapped && accept("(")) {
      Filter inner = disjunction(depth + 1);
      expect(")");
      return inner;
    }
    if (!wrapped && columnOf(peek(0)) < 0 && columnOf(peek(2)) >= 0) {
      String value = literal();
      String operator = next();
      return comparison(column(), MIRRORED.getOrDefault(operator, operator), value);
    }
    position += wrapped ? 1 : 0;
    int column = column();
    position += wrapped ? 1 : 0;
    boolean negated = accept("not");
    Filter filter;
    if (accept("between")) {
      Filter low = comparison(column, ">=", literal());
      expect("and");
      filter = low.and(comparison(column, "<=", literal()));
    } else if (accept("in")) {
      List<Filter> choices = new ArrayList<>();
      expect("(");
      do {
        choices.add(comparison(column, "=", literal()));
      } while (accept(","));
      expect(")");
      filter = Filter.anyOf(choices);
    } else if (accept("like")) {
      filter = like(column, literal());
    } else {
      filter = comparison(column, next(), literal());
    }
    return negated
        ? Filter.of(values -> !isNull(column, values.get(column)) && !filter.test().test(values))
        : filter;
  }

  private Filter comparison(int column, String operator, String value) {
    IntPredicate holds =
        switch (operator) {
          case "=" -> order -> order == 0;
          case "!=", "<>" -> order -> order != 0;
          case "<" -> order -> order < 0;
          case "<=" -> order -> order <= 0;
          case ">" -> order -> order > 0;
          case ">=" -> order -> order >= 0;
          default -> throw invalid(operator + " is no comparison");
        };
    boolean hasLow = !holds.test(-1);
    boolean hasHigh = !holds.test(1);
    String type = columns.get(column).type().toString();
    if (WHOLE_NUMBERS.contains(type)) {
      Long number = Longs.tryParse(value);
      if (number == null) {
        throw invalid(value + " is no whole number");
      }
      return narrowed(
          stored -> {
            Long own = Longs.tryParse(stored);
            return own != null && holds.test(own.compareTo(number));
          },
          new NumberRange(
              column, hasLow ? number : Long.MIN_VALUE, hasHigh ? number : Long.MAX_VALUE));
    }
    return narrowed(
        stored -> !isNull(column, stored) && holds.test(PartitionFilter.compareText(stored, value)),
        new TextRange(column, hasLow ? value : null, hasHigh ? value : null));
  }

  /** The default partition stands for NULL, though in a column of text it compares by its name. */
  private boolean isNull(int column, String stored) {
    return stored.equals(PartitionNames.DEFAULT_PARTITION)
        && !columns.get(column).type().toString().matches("string|(var)?char.*");
  }

  private static Filter narrowed(Predicate<String> test, Condition condition) {
    return new Filter(
        values -> test.test(values.get(condition.column())), PartitionFilter.ALL.and(condition));
  }

  /** Hive 2 and 3 write wildcards as a regular expression does, and Hive 4 as SQL does. */
  private static Filter like(int column, String pattern) {
    String wildcards =
        WILDCARD.matcher(pattern).replaceAll(it -> it.group().matches("[._]") ? "_" : "%");
    Predicate<String> matches = NamePatterns.like(wildcards);
    return Filter.of(values -> matches.test(values.get(column)));
  }

  private int column() {
    String name = next();
    if (columnOf(name) < 0) {
      throw invalid(name + " is not a partitioning key for the table");
    }
    return columnOf(name);
  }

  private int columnOf(String token) {
    return Iterables.indexOf(columns, each -> each.name().equalsIgnoreCase(token.replace("`", "")));
  }

  private String literal() {
    position += peek(0).matches("(?i)date|timestamp") ? 1 : 0;
    String token = next();
    if (token.startsWith("\"") || token.startsWith("'")) {
      return token.substring(1, token.length() - 1);
    }
    if (!token.matches("-?\\d[-\\d :]*")) {
      throw invalid(token + " is no value");
    }
    return token;
  }

  private String peek(int ahead) {
    return position + ahead < tokens.size() ? tokens.get(position + ahead) : "";
  }

  private String next() {
    if (position >= tokens.size()) {
      throw invalid("it ends too soon");
    }
    return tokens.get(position++);
  }

  private boolean accept(String word) {
    boolean found = peek(0).equalsIgnoreCase(word);
    position += found ? 1 : 0;
    return found;
  }

  private void expect(String word) {
    if (!accept(word)) {
      throw invalid(word + " is missing");
    }
  }

  private SkepException invalid(String reason) {
    return Refusals.INVALID_CALL.of(
        "Error parsing partition filter " + Ascii.truncate(text, 200, "...") + ": " + reason);
  }
}
