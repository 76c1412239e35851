package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import dev.skep.planner.plan.Term;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.GroupBy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What a GROUP BY clause groups by.
 *
 * @param sets the grouping sets, as positions among the keys
 */
record GroupKeys(List<Term> keys, Optional<List<List<Integer>>> sets) {
  /** The grouping id has a bit for each key. */
  private static final int MAX_KEYS_WITH_SETS = Long.SIZE;

  private static final int MAX_CUBE_KEYS = 12;

  static GroupKeys analyze(GroupBy clause, Function<Expression, Term> analyzer) {
    List<Term> keys = new ArrayList<>(clause.keys().stream().map(analyzer).toList());
    if (keys.size() > MAX_KEYS_WITH_SETS && clause.kind() != GroupBy.Kind.PLAIN) {
      throw INVALID_CLAUSE.at(
          clause.span(), "Grouping sets can have at most " + MAX_KEYS_WITH_SETS + " keys");
    }
    return switch (clause.kind()) {
      case PLAIN -> new GroupKeys(keys.stream().distinct().toList(), Optional.empty());
      case ROLLUP -> new GroupKeys(keys, Optional.of(rollup(keys.size())));
      case CUBE -> new GroupKeys(keys, Optional.of(cube(clause, keys.size())));
      case GROUPING_SETS -> listed(clause, keys, analyzer);
    };
  }

  private static List<List<Integer>> rollup(int size) {
    return IntStream.rangeClosed(0, size)
        .mapToObj(dropped -> IntStream.range(0, size - dropped).boxed().toList())
        .toList();
  }

  private static List<List<Integer>> cube(GroupBy clause, int size) {
    if (size > MAX_CUBE_KEYS) {
      throw INVALID_CLAUSE.at(clause.span(), "A CUBE can have at most " + MAX_CUBE_KEYS + " keys");
    }
    return IntStream.range(0, 1 << size)
        .mapToObj(
            absent ->
                IntStream.range(0, size).filter(key -> (absent >> key & 1) == 0).boxed().toList())
        .toList();
  }

  private static GroupKeys listed(
      GroupBy clause, List<Term> keys, Function<Expression, Term> analyzer) {
    // Unlike standard SQL, Hive groups by a set once, however often it is listed.
    Set<List<Integer>> sets = new LinkedHashSet<>();
    for (List<Expression> set : clause.sets()) {
      Set<Integer> positions = new TreeSet<>();
      for (Expression member : set) {
        Term key = analyzer.apply(member);
        if (!keys.contains(key)) {
          if (!clause.keys().isEmpty()) {
            throw INVALID_CLAUSE.at(member.span(), "A grouping set names what is not in GROUP BY");
          }
          keys.add(key);
        }
        positions.add(keys.lastIndexOf(key));
      }
      sets.add(List.copyOf(positions));
    }
    if (!keys.isEmpty() && sets.stream().allMatch(List::isEmpty)) {
      throw INVALID_CLAUSE.at(
          clause.span(), "Empty grouping sets not allowed: no set uses the keys of GROUP BY");
    }
    return new GroupKeys(keys, keys.isEmpty() ? Optional.empty() : Optional.of(List.copyOf(sets)));
  }
}
