package dev.skep.syntax.builder;

import dev.skep.syntax.grammar.HiveParser.PartitionEntriesContext;
import dev.skep.syntax.grammar.HiveParser.PartitionEntryContext;
import dev.skep.syntax.grammar.HiveParser.PartitionSpecContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import org.jspecify.annotations.Nullable;

/** Builds PARTITION clauses. */
final class PartitionSpecs {
  private PartitionSpecs() {}

  /** A clause that gives columns their values, or leaves them open. */
  static PartitionSpec build(PartitionSpecContext tree) {
    for (PartitionEntryContext entry : tree.partitionEntries().partitionEntry()) {
      if (entry.operator != null && entry.EQUAL() == null) {
        throw SyntaxErrors.at(Leaves.span(entry.operator), "expected '='");
      }
    }
    return filter(tree.partitionEntries());
  }

  static @Nullable PartitionSpec optional(@Nullable PartitionSpecContext tree) {
    return tree == null ? null : build(tree);
  }

  /** A clause that may compare columns in any way. */
  static PartitionSpec filter(PartitionEntriesContext tree) {
    return new PartitionSpec(
        Leaves.span(tree), Leaves.each(tree.partitionEntry(), PartitionSpecs::entry));
  }

  private static PartitionSpec.Entry entry(PartitionEntryContext tree) {
    Identifier column = Leaves.identifier(tree.identifier());
    if (tree.operator == null) {
      return new PartitionSpec.Entry(column, "=", null);
    }
    Expression value = Operands.build(tree.operand());
    if (!isConstant(value)) {
      throw SyntaxErrors.at(
          value.span(),
          "expected a constant, such as a string in quotes, as the value of " + column);
    }
    return new PartitionSpec.Entry(column, Expressions.comparisonName(tree.operator), value);
  }

  private static boolean isConstant(Expression value) {
    return switch (value) {
      case Expression.Literal _, Expression.TypedLiteral _, Expression.Parameter _ -> true;
      case Expression.Call call ->
          switch (call.function().name()) {
            case "negative" ->
                call.arguments().stream().allMatch(Expression.Literal.class::isInstance);
            case "current_date", "current_timestamp" -> true;
            default -> false;
          };
      default -> false;
    };
  }
}
