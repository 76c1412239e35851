package dev.skep.syntax.builder;

import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.CheckContext;
import dev.skep.syntax.grammar.HiveParser.ColumnContext;
import dev.skep.syntax.grammar.HiveParser.ConstraintStateContext;
import dev.skep.syntax.grammar.HiveParser.IdentifierContext;
import dev.skep.syntax.grammar.HiveParser.OperandContext;
import dev.skep.syntax.grammar.HiveParser.ReferencesContext;
import dev.skep.syntax.grammar.HiveParser.TableConstraintContext;
import dev.skep.syntax.tree.ConstraintDefinition;
import dev.skep.syntax.tree.Identifier;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Builds constraints, written on a column or on a table. */
final class Constraints {
  private Constraints() {}

  static List<ConstraintDefinition> ofColumn(ColumnContext column) {
    List<Identifier> columns = List.of(Leaves.identifier(column.identifier()));
    return Leaves.each(column.columnConstraint(), tree -> build(tree, columns));
  }

  static ConstraintDefinition ofTable(TableConstraintContext tree) {
    return build(tree, Leaves.columnList(tree.columnList()));
  }

  /** Reads either rule, since they are made of the same parts. */
  private static ConstraintDefinition build(ParserRuleContext tree, List<Identifier> columns) {
    CheckContext check = tree.getRuleContext(CheckContext.class, 0);
    ConstraintStateContext state = tree.getRuleContext(ConstraintStateContext.class, 0);
    OperandContext value = tree.getRuleContext(OperandContext.class, 0);
    return new ConstraintDefinition(
        Leaves.span(tree),
        Leaves.optional(tree.getRuleContext(IdentifierContext.class, 0), Leaves::identifier),
        kind(tree),
        columns,
        check != null
            ? Expressions.build(check.expression())
            : Leaves.optional(value, operand -> Expressions.value(Operands.build(operand))),
        Leaves.optional(
            tree.getRuleContext(ReferencesContext.class, 0),
            parent ->
                new ConstraintDefinition.Reference(
                    Leaves.tableName(parent.tableName()), Leaves.columnList(parent.columnList()))),
        state.ENFORCED() != null
            ? Boolean.valueOf(state.NOT() == null)
            : choice(state.ENABLE(), state.DISABLE()),
        choice(state.VALIDATE(), state.NOVALIDATE()),
        choice(state.RELY(), state.NORELY()));
  }

  private static ConstraintDefinition.Kind kind(ParserRuleContext tree) {
    boolean named = tree.getStart().getType() == HiveLexer.CONSTRAINT;
    ParseTree first = tree.getChild(named ? 2 : 0);
    Token word =
        first instanceof TerminalNode leaf
            ? leaf.getSymbol()
            : ((ParserRuleContext) first).getStart();
    return switch (word.getType()) {
      case HiveLexer.PRIMARY -> ConstraintDefinition.Kind.PRIMARY_KEY;
      case HiveLexer.UNIQUE -> ConstraintDefinition.Kind.UNIQUE;
      case HiveLexer.NOT -> ConstraintDefinition.Kind.NOT_NULL;
      case HiveLexer.DEFAULT -> ConstraintDefinition.Kind.DEFAULT;
      case HiveLexer.CHECK -> ConstraintDefinition.Kind.CHECK;
      default -> ConstraintDefinition.Kind.FOREIGN_KEY;
    };
  }

  private static @Nullable Boolean choice(@Nullable TerminalNode yes, @Nullable TerminalNode no) {
    return (yes == null && no == null) ? null : Boolean.valueOf(yes != null);
  }
}
