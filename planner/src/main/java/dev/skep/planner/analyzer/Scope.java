package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.ALIAS_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.AMBIGUOUS_COLUMN;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.skep.core.error.NearMiss;
import dev.skep.planner.analyzer.NamedColumn.Visibility;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that an expression can use. What is not found here is looked up in the parent. */
final class Scope {
  static final Scope EMPTY = new Scope(List.of(), Map.of(), null, null);

  private final List<NamedColumn> columns;
  private final ListMultimap<String, NamedColumn> byName;
  private final Map<String, Term> aliases;
  private final @Nullable Scope parent;
  private final @Nullable Grouping enclosingGroups;

  private Scope(
      List<NamedColumn> columns,
      Map<String, Term> aliases,
      @Nullable Scope parent,
      @Nullable Grouping enclosingGroups) {
    this.enclosingGroups = enclosingGroups;
    this.columns = columns;
    this.byName = Multimaps.index(columns, NamedColumn::name);
    this.aliases = aliases;
    this.parent = parent;
  }

  /** A scope in which these columns hide any others of the same name. */
  Scope with(List<NamedColumn> inner) {
    return new Scope(inner, Map.of(), this, enclosingGroups);
  }

  /**
   * A scope with names for computed values as well. Its own columns hide them; the parent's do not.
   */
  Scope withAliases(Map<String, Term> values) {
    return new Scope(columns, values, parent, enclosingGroups);
  }

  /** A scope in which these names for computed values hide every column. */
  Scope preferring(Map<String, Term> values) {
    return values.isEmpty() ? this : new Scope(List.of(), values, this, enclosingGroups);
  }

  /** Everywhere but in a select list, Hive takes the first of a subquery's columns of one name. */
  Scope preferringFirst() {
    Set<List<String>> seen = new HashSet<>();
    return new Scope(
        columns.stream()
            .filter(
                column ->
                    column.table() == null || seen.add(List.of(column.table(), column.name())))
            .toList(),
        aliases,
        parent,
        enclosingGroups);
  }

  /** The scope of a subquery in a clause that has these groups, or none. */
  Scope inside(@Nullable Grouping groups) {
    return new Scope(columns, aliases, parent, groups);
  }

  /**
   * What an aggregate belongs to in a subquery's WHERE, as in {@code HAVING EXISTS (… = min(x))}.
   */
  @Nullable Grouping enclosingGroups() {
    return enclosingGroups;
  }

  Optional<Term> find(Identifier name) {
    return only(name, column -> !column.visibility().needsTable())
        .or(() -> Optional.ofNullable(aliases.get(name.name())))
        .or(() -> parent == null ? Optional.empty() : parent.find(name));
  }

  Optional<Term> find(Identifier table, Identifier name) {
    return only(name, column -> table.name().equals(column.table()))
        .or(() -> parent == null ? Optional.empty() : parent.find(table, name));
  }

  boolean hasTable(Identifier table) {
    return columns.stream().anyMatch(column -> table.name().equals(column.table()))
        || (parent != null && parent.hasTable(table));
  }

  /** What {@code *} or {@code table.*} stands for. */
  List<NamedColumn> expand(Expression.Star star) {
    if (star.qualifier().isEmpty()) {
      return listed(null);
    }
    Identifier table = star.qualifier().getLast();
    List<NamedColumn> listed = listed(table);
    if (listed.isEmpty()) {
      throw ALIAS_NOT_FOUND.at(table.span(), table).suggest(closestTo(table));
    }
    return listed;
  }

  /** The columns of one table, or of all, that a pattern may match. */
  List<NamedColumn> listed(@Nullable Identifier table) {
    if (columns.isEmpty() && !aliases.isEmpty() && parent != null) {
      return parent.listed(table);
    }
    return columns.stream()
        .filter(
            column ->
                table == null
                    ? column.visibility() == Visibility.VISIBLE
                    : column.visibility().isInTablesStar() && table.name().equals(column.table()))
        .toList();
  }

  Optional<String> closestTo(Identifier name) {
    Set<String> known = new LinkedHashSet<>(byName.keySet());
    known.addAll(aliases.keySet());
    columns.stream().map(NamedColumn::table).filter(Objects::nonNull).forEach(known::add);
    known.remove(name.name());
    return NearMiss.closest(name.name(), known)
        .or(() -> parent == null ? Optional.empty() : parent.closestTo(name));
  }

  private List<NamedColumn> called(String name) {
    return byName.containsKey(name)
        ? byName.get(name)
        : columns.stream().filter(column -> name.equals(column.nameByPosition())).toList();
  }

  private Optional<Term> only(Identifier name, Predicate<NamedColumn> reachable) {
    Column found = null;
    for (NamedColumn candidate : called(name.name())) {
      if (reachable.test(candidate)) {
        if (found != null && !found.equals(candidate.column())) {
          throw AMBIGUOUS_COLUMN.at(name.span(), name);
        }
        found = candidate.column();
      }
    }
    return Optional.ofNullable(found);
  }
}
