package dev.skep.planner.analyzer;

import static dev.skep.planner.analyzer.SemanticErrors.INVALID_WINDOW;
import static dev.skep.planner.analyzer.SemanticErrors.MISSING_OVER;
import static java.util.Objects.requireNonNull;

import dev.skep.core.type.Type;
import dev.skep.functions.BoundWindow;
import dev.skep.functions.BoundWindow.Operation;
import dev.skep.functions.Declaration;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.SortKey;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.planner.plan.Windowed;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Expression.Call.NullTreatment;
import dev.skep.syntax.tree.Window;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The window calls of one SELECT, each of which stands for its result until they are planned. */
final class Windows {
  private static final Set<Operation> RANKING =
      EnumSet.of(Operation.RANK, Operation.DENSE_RANK, Operation.PERCENT_RANK, Operation.CUME_DIST);

  private final Analysis analysis;
  private final WindowDefinitions definitions;
  private final Grouping grouping;
  private final ExpressionAnalyzer expressions;
  private final List<Pending> pending = new ArrayList<>();

  /** The window of the call whose arguments are being analysed, which a bare lead or lag shares. */
  private @Nullable Window enclosing;

  private record Pending(
      Expression.Call written,
      Window window,
      Column output,
      Windowed.Callee function,
      List<Term> arguments,
      List<Term> partitionBy,
      List<Term> orderBy) {}

  Windows(
      Analysis analysis, List<Window.Named> clause, Grouping grouping, ExpressionAnalyzer perRow) {
    this.analysis = analysis;
    this.definitions = new WindowDefinitions(clause);
    this.grouping = grouping;
    this.expressions = perRow.in(new ExpressionAnalyzer.Clause(grouping, this, true));
  }

  /** The column that will hold the call's result. */
  Term add(Expression.Call call, Declaration declaration) {
    Window outer = enclosing;
    Window over = call.over();
    Window window = over == null ? outer : definitions.resolve(over);
    if (window == null) {
      throw MISSING_OVER.of(call.function());
    }
    enclosing = window;
    Bound bound =
        declaration instanceof Declaration.Window positional && call.withinGroup().isEmpty()
            ? positional(call, positional, window)
            : aggregating(call, declaration);
    enclosing = outer;
    Column output = analysis.newColumn(declaration.name(), bound.type());
    List<Term> partitionBy = expressions.arguments(window.partitionBy());
    List<Term> orderBy =
        window.orderBy().stream().map(item -> expressions.analyze(item.key())).toList();
    pending.add(
        new Pending(
            call, window, output, bound.function(), bound.arguments(), partitionBy, orderBy));
    return output;
  }

  /** The rows with a column for each call. */
  Rows over(Rows input) {
    Rows rows = input;
    List<Pending> step = new ArrayList<>();
    Set<Column> notYetComputed = new HashSet<>();
    for (Pending call : pending) {
      List<Term> inputs =
          Plans.concat(call.arguments(), Plans.concat(call.partitionBy(), call.orderBy()));
      if (inputs.stream()
          .anyMatch(term -> !Collections.disjoint(Terms.columns(term), notYetComputed))) {
        rows = plan(rows, step, input.arrangement());
        step.clear();
        notYetComputed.clear();
      }
      step.add(call);
      notYetComputed.add(call.output());
    }
    return step.isEmpty() ? rows : plan(rows, step, input.arrangement());
  }

  private record Bound(Windowed.Callee function, Type type, List<Term> arguments) {}

  private Bound aggregating(Expression.Call call, Declaration declaration) {
    AggregateCall bound = AggregateCall.analyze(call, declaration, expressions, analysis);
    return new Bound(
        new Windowed.Aggregating(bound.function(), bound.distinct()),
        bound.function().returnType(),
        bound.arguments());
  }

  private Bound positional(Expression.Call call, Declaration.Window declaration, Window window) {
    List<Term> arguments = expressions.arguments(call.arguments());
    BoundWindow function = declaration.bind(Typing.arguments(arguments), analysis.context().call());
    Window.Frame frame = window.frame();
    if (!function.usesFrame()
        && frame != null
        && !isWholePartition(frame)
        && requireNonNull(call.over()).frame() != null) {
      throw INVALID_WINDOW.at(frame.span(), function.name() + " takes no frame");
    }
    arguments = analysis.typing().cast(arguments, function.parameterTypes());
    boolean ignoreNulls = call.nulls() == NullTreatment.IGNORE;
    if (function.usesFrame()) {
      ignoreNulls |= arguments.size() > 1 && arguments.getLast().equals(Term.TRUE);
      arguments = arguments.subList(0, 1);
    } else if (RANKING.contains(function.operation())) {
      arguments = List.of();
    }
    return new Bound(
        new Windowed.Positional(function, ignoreNulls), function.returnType(), arguments);
  }

  private Rows plan(Rows input, List<Pending> step, Arrangement before) {
    Projection keys = new Projection(analysis, input.plan());
    List<Windowed.Call> calls = new ArrayList<>();
    for (Pending call : step) {
      UnaryOperator<Term> grouped = term -> grouping.rewrite(term, call.written());
      List<Column> partitionBy =
          call.partitionBy().stream()
              .filter(key -> !(key instanceof Term.Literal))
              .map(grouped)
              .map(keys::columnFor)
              .toList();
      List<SortKey> orderBy = new ArrayList<>();
      for (int index = 0; index < call.orderBy().size(); index++) {
        Column key = keys.columnFor(grouped.apply(call.orderBy().get(index)));
        orderBy.add(NullOrder.key(key, call.window().orderBy().get(index), analysis.settings()));
      }
      Windowed.Frame frame = WindowDefinitions.frame(call.window(), Plans.types(call.orderBy()));
      if (seesOrderOfTies(call.function(), frame)) {
        orderBy.addAll(before.order());
      }
      List<Term> arguments =
          call.arguments().stream()
              .map(term -> term instanceof Term.Literal ? term : grouped.apply(term))
              .toList();
      calls.add(
          new Windowed.Call(
              call.output(), call.function(), arguments, partitionBy, orderBy, frame));
    }
    Windowed.Call last = calls.getLast();
    List<SortKey> leftIn =
        Plans.concat(last.partitionBy().stream().map(SortKey::ascending).toList(), last.orderBy());
    Arrangement after =
        leftIn.isEmpty() ? before : new Arrangement(last.partitionBy(), leftIn, false);
    return input.on(new Windowed(keys.plan(), calls)).arranged(after);
  }

  /** Whether a subquery's order can decide the result, without changing which rows are peers. */
  private static boolean seesOrderOfTies(Windowed.Callee function, Windowed.Frame frame) {
    boolean countsRows = frame.unit() == Windowed.Unit.ROWS;
    return switch (function) {
      case Windowed.Aggregating aggregate ->
          countsRows
              && (aggregate.function().orderSensitive()
                  || !frame.equals(Windowed.Frame.WHOLE_PARTITION));
      case Windowed.Positional(BoundWindow window, boolean _) ->
          window.usesFrame() ? countsRows : !RANKING.contains(window.operation());
    };
  }

  private static boolean isWholePartition(Window.Frame frame) {
    return frame.start().kind() == Window.Bound.Kind.UNBOUNDED_PRECEDING
        && frame.end().kind() == Window.Bound.Kind.UNBOUNDED_FOLLOWING;
  }
}
