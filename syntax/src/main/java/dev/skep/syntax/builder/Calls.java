package dev.skep.syntax.builder;

import dev.skep.core.error.Span;
import dev.skep.core.type.Type;
import dev.skep.syntax.grammar.HiveLexer;
import dev.skep.syntax.grammar.HiveParser.ArgumentsContext;
import dev.skep.syntax.grammar.HiveParser.CallContext;
import dev.skep.syntax.grammar.HiveParser.FrameBoundContext;
import dev.skep.syntax.grammar.HiveParser.FrameContext;
import dev.skep.syntax.grammar.HiveParser.NullTreatmentContext;
import dev.skep.syntax.grammar.HiveParser.WindowContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Window;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds function calls with their windows. */
final class Calls {
  private Calls() {}

  static Expression build(Span span, Identifier function, CallContext tree) {
    ArgumentsContext arguments = tree.arguments();
    if (arguments.side != null || !arguments.wordArgument().isEmpty()) {
      return SpecialCalls.build(span, function, tree);
    }
    List<Expression> values = arguments(arguments);
    boolean distinct = arguments.DISTINCT() != null;
    Optional<Type> conversion = DataTypes.conversion(function.name());
    if (conversion.isPresent() && values.size() == 1 && !distinct && tree.getChildCount() == 1) {
      return new Expression.Cast(
          span, Expressions.value(values.getFirst()), conversion.get(), null);
    }
    return new Expression.Call(
        span,
        function,
        values,
        distinct,
        Orderings.sortItems(tree.sortItems()),
        nulls(tree.nullTreatment() != null ? tree.nullTreatment() : arguments.nullTreatment()),
        Leaves.optional(tree.window(), Calls::window));
  }

  static List<Expression> arguments(ArgumentsContext tree) {
    return tree.expressions() == null
        ? List.of()
        : Leaves.each(tree.expressions().expression(), Expressions::valueOrStar);
  }

  private static Expression.Call.NullTreatment nulls(@Nullable NullTreatmentContext tree) {
    if (tree == null) {
      return Expression.Call.NullTreatment.UNSPECIFIED;
    }
    return tree.IGNORE() != null
        ? Expression.Call.NullTreatment.IGNORE
        : Expression.Call.NullTreatment.RESPECT;
  }

  static Window window(WindowContext tree) {
    if (tree.identifier() != null) {
      return new Window(
          Leaves.span(tree), Leaves.identifier(tree.identifier()), List.of(), List.of(), null);
    }
    return new Window(
        Leaves.span(tree),
        Leaves.optional(tree.alias(), base -> Leaves.identifier(base.getStart())),
        Orderings.partitionKeys(tree.partitioning()),
        Orderings.partitionOrder(tree.partitioning()),
        Leaves.optional(tree.frame(), Calls::frame));
  }

  private static Window.Frame frame(FrameContext tree) {
    Window.Bound end =
        tree.BETWEEN() == null
            ? new Window.Bound(Window.Bound.Kind.CURRENT_ROW, 0)
            : bound(tree.frameBound(1));
    return new Window.Frame(Leaves.span(tree), tree.ROWS() != null, bound(tree.frameBound(0)), end);
  }

  private static Window.Bound bound(FrameBoundContext tree) {
    boolean preceding = tree.PRECEDING() != null;
    return switch (tree.getStart().getType()) {
      case HiveLexer.CURRENT -> new Window.Bound(Window.Bound.Kind.CURRENT_ROW, 0);
      case HiveLexer.UNBOUNDED ->
          new Window.Bound(
              preceding
                  ? Window.Bound.Kind.UNBOUNDED_PRECEDING
                  : Window.Bound.Kind.UNBOUNDED_FOLLOWING,
              0);
      default ->
          new Window.Bound(
              preceding ? Window.Bound.Kind.PRECEDING : Window.Bound.Kind.FOLLOWING,
              Leaves.count(tree.getStart()));
    };
  }
}
