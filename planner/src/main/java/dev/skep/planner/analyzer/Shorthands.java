package dev.skep.planner.analyzer;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.skep.core.error.Span;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What each star, pattern and position of a statement stands for. A view stores them spelled out,
 * so that neither a new column nor another session's settings change its meaning.
 */
final class Shorthands {
  /** For each place, the text that it gets. */
  private final Map<Span, String> spellings = new HashMap<>();

  /**
   * Notes the stars and patterns of a select list, and the names that spelling them would shift.
   */
  void addAll(List<Query.Item> written, List<SelectList.Item> items) {
    ListMultimap<Span, SelectList.Item> bySpan =
        Multimaps.index(items, item -> item.written().span());
    boolean afterStar = false;
    for (Query.Item place : written) {
      List<SelectList.Item> meant = bySpan.get(place.expression().span());
      if (meant.stream().anyMatch(item -> item.column() != null)) {
        afterStar = true;
        // Only the star itself reaches two columns of one name.
        if (meant.stream().map(SelectList.Item::name).distinct().count() == meant.size()) {
          spellings.put(
              place.expression().span(),
              meant.stream().map(Shorthands::spelling).collect(joining(", ")));
        }
      } else if (afterStar && meant.getFirst().isNameless()) {
        Span end = new Span(place.span().source(), place.span().end(), place.span().end());
        spellings.put(end, " AS " + Identifier.quote(meant.getFirst().name()));
      }
    }
  }

  void add(Expression position, SelectList.Item item) {
    spellings.put(position.span(), spelling(item));
  }

  /** The text, without its shorthands. */
  String spellOut(Span query) {
    StringBuilder text = new StringBuilder(query.text());
    List<Span> places =
        spellings.keySet().stream()
            .filter(place -> place.source().equals(query.source()))
            .sorted(comparingInt(Span::start))
            .toList();
    for (Span place : places.reversed()) {
      text.replace(
          place.start() - query.start(),
          place.end() - query.start(),
          requireNonNull(spellings.get(place)));
    }
    return text.toString();
  }

  private static String spelling(SelectList.Item item) {
    if (item.column() == null) {
      return "(" + item.written().span().text() + ")";
    }
    String table = item.table();
    return (table == null ? "" : Identifier.quote(table) + ".") + Identifier.quote(item.name());
  }
}
