package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.COLUMN_NOT_FOUND;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import dev.skep.planner.analyzer.NamedColumn.Visibility;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The columns that a select list makes, and the names by which ORDER BY and its kin reach them.
 *
 * @param terms the value of each, over the input
 */
record ResultColumns(List<NamedColumn> names, List<Term> terms) {
  static ResultColumns of(List<SelectList.Item> items, List<Term> terms, Analysis analysis) {
    List<NamedColumn> names = new ArrayList<>();
    for (SelectList.Item item : items) {
      Column column = analysis.newColumn(item.name(), terms.get(names.size()).type());
      String byPosition =
          item.isNameless()
              ? GeneratedNames.of(item.written(), names.size(), analysis.settings())
              : null;
      names.add(new NamedColumn(item.table(), item.name(), column, Visibility.VISIBLE, byPosition));
    }
    return new ResultColumns(names, terms);
  }

  List<Column> columns() {
    return Lists.transform(names, NamedColumn::column);
  }

  /** Leaves out the repeats of {@code SELECT a, a}, so that {@code ORDER BY a} has one meaning. */
  List<NamedColumn> unambiguous() {
    Set<List<Object>> seen = new HashSet<>();
    return IntStream.range(0, names.size())
        .filter(index -> seen.add(List.of(names.get(index).name(), terms.get(index))))
        .mapToObj(names::get)
        .toList();
  }

  /** The columns that are a table's, under that table's name, for {@code SORT BY t.a}. */
  List<NamedColumn> qualified(List<NamedColumn> input) {
    Map<Term, NamedColumn> selected = new HashMap<>();
    for (int index = 0; index < names.size(); index++) {
      if (terms.get(index) instanceof Column && names.get(index).table() == null) {
        selected.putIfAbsent(terms.get(index), names.get(index));
      }
    }
    Set<String> qualified =
        names.stream().map(name -> name.table() + "." + name.name()).collect(toSet());
    List<NamedColumn> found = new ArrayList<>();
    for (NamedColumn source : input) {
      NamedColumn result = selected.get(source.column());
      if (result != null
          && result.name().equals(source.name())
          && !qualified.contains(source.table() + "." + source.name())) {
        found.add(source.on(result.column()).with(Visibility.QUALIFIED));
      }
    }
    return found;
  }

  /** The columns that the input had already, under the names that they had there. */
  List<NamedColumn> formerNames(List<NamedColumn> input) {
    Map<Term, Column> selected = byTerm();
    List<NamedColumn> found = new ArrayList<>();
    for (NamedColumn source : input) {
      Column result = selected.get(source.column());
      if (result != null) {
        found.add(source.on(result));
      }
    }
    return found;
  }

  /** A term over these columns alone, as a key of ORDER BY must be after DISTINCT. */
  Term rewrite(Term key, Expression written) {
    Term rewritten = Terms.substitute(key, byTerm());
    if (!new HashSet<>(columns()).containsAll(Terms.columns(rewritten))) {
      throw COLUMN_NOT_FOUND.at(written.span(), written.span().text());
    }
    return rewritten;
  }

  private Map<Term, Column> byTerm() {
    Map<Term, Column> selected = new HashMap<>();
    for (int index = 0; index < terms.size(); index++) {
      if (!(terms.get(index) instanceof Term.Literal)) {
        selected.putIfAbsent(terms.get(index), names.get(index).column());
      }
    }
    return selected;
  }
}
