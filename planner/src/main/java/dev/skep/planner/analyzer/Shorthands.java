package dev.skep.planner.analyzer;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.skep.core.error.Span;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What each star, pattern and position of a statement stands for. A view stores them spelled out,
 * so that neither a new column nor another session's settings change its meaning.
 */
final class Shorthands {
  private final Map<Span, List<SelectList.Item>> meanings = new HashMap<>();

  /** Notes the stars and patterns of a select list. */
  void addAll(List<SelectList.Item> items) {
    Map<Span, List<SelectList.Item>> bySpan = new HashMap<>();
    for (SelectList.Item item : items) {
      if (item.column() != null) {
        bySpan.computeIfAbsent(item.written().span(), _ -> new ArrayList<>()).add(item);
      }
    }
    meanings.putAll(bySpan);
  }

  void add(Expression position, SelectList.Item item) {
    meanings.put(position.span(), List.of(item));
  }

  /** The text, without its shorthands. */
  String spellOut(Span query) {
    StringBuilder text = new StringBuilder(query.text());
    List<Span> places =
        meanings.keySet().stream()
            .filter(place -> place.source().equals(query.source()))
            .sorted(comparingInt(Span::start))
            .toList();
    for (Span place : places.reversed()) {
      List<SelectList.Item> items = meanings.getOrDefault(place, List.of());
      // Only the star itself reaches two columns of one name.
      if (items.stream().map(SelectList.Item::name).distinct().count() == items.size()) {
        text.replace(
            place.start() - query.start(),
            place.end() - query.start(),
            items.stream().map(Shorthands::spelling).collect(joining(", ")));
      }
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
