package dev.skep.syntax.builder;

import dev.skep.syntax.grammar.HiveParser.DirectionContext;
import dev.skep.syntax.grammar.HiveParser.ExpressionsContext;
import dev.skep.syntax.grammar.HiveParser.LimitContext;
import dev.skep.syntax.grammar.HiveParser.OrderingContext;
import dev.skep.syntax.grammar.HiveParser.PartitioningContext;
import dev.skep.syntax.grammar.HiveParser.SortItemContext;
import dev.skep.syntax.grammar.HiveParser.SortItemsContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Ordering;
import dev.skep.syntax.tree.SortItem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the clauses that sort, distribute and limit rows. */
final class Orderings {
  private Orderings() {}

  static Ordering build(OrderingContext tree) {
    if (tree.getChildCount() == 0) {
      return Ordering.NONE;
    }
    return new Ordering(
        sortItems(tree.orderBy),
        keys(tree.clusterBy),
        keys(tree.distributeBy),
        sortBy(tree.sortBy),
        Leaves.optional(tree.limit(), Orderings::limit));
  }

  static List<SortItem> sortItems(@Nullable SortItemsContext tree) {
    return tree == null ? List.of() : Leaves.each(tree.sortItem(), Orderings::sortItem);
  }

  /** {@code SORT BY (a, b)} has two keys, while {@code ORDER BY (a, b)} sorts by one struct. */
  private static List<SortItem> sortBy(@Nullable SortItemsContext tree) {
    if (tree != null
        && tree.getChildCount() == 1
        && tree.sortItem(0).direction().getChildCount() == 0) {
      return ascending(Expressions.keys(List.of(tree.sortItem(0).expression())));
    }
    return sortItems(tree);
  }

  static List<Expression> partitionKeys(PartitioningContext tree) {
    return keys(tree.expressions());
  }

  static List<SortItem> partitionOrder(PartitioningContext tree) {
    if (tree.CLUSTER() != null && tree.sortItems() == null) {
      return ascending(partitionKeys(tree));
    }
    return tree.SORT() != null ? sortBy(tree.sortItems()) : sortItems(tree.sortItems());
  }

  static SortItem.Nulls nulls(DirectionContext tree) {
    if (tree.NULLS() == null) {
      return SortItem.Nulls.UNSPECIFIED;
    }
    return tree.FIRST() != null ? SortItem.Nulls.FIRST : SortItem.Nulls.LAST;
  }

  private static List<Expression> keys(@Nullable ExpressionsContext tree) {
    return tree == null ? List.of() : Expressions.keys(tree.expression());
  }

  private static List<SortItem> ascending(List<Expression> keys) {
    return Leaves.each(
        keys, key -> new SortItem(key.span(), key, false, SortItem.Nulls.UNSPECIFIED));
  }

  private static SortItem sortItem(SortItemContext tree) {
    return new SortItem(
        Leaves.span(tree),
        Expressions.build(tree.expression()),
        tree.direction().DESC() != null,
        nulls(tree.direction()));
  }

  private static Ordering.Limit limit(LimitContext tree) {
    int first = Leaves.count(tree.first);
    int second = tree.second == null ? 0 : Leaves.count(tree.second);
    return tree.COMMA() != null
        ? new Ordering.Limit(Leaves.span(tree), second, first)
        : new Ordering.Limit(Leaves.span(tree), first, second);
  }
}
