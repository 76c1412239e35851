package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.INVALID_WINDOW;
import static dev.skep.planner.SemanticErrors.MISSING_OVER;

import com.google.common.collect.Lists;
import dev.skep.core.error.Span;
import dev.skep.core.type.MapType;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundWindow;
import dev.skep.functions.BoundWindow.Operation;
import dev.skep.functions.Declaration;
import dev.skep.planner.analyzer.typing.Typing;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  private final Map<Meaning, Pending> pending = new LinkedHashMap<>();
  private ExpressionAnalyzer expressions;

  /** The window of the call whose arguments are being analysed, which a bare lead or lag shares. */
  private @Nullable Window enclosing;

  /** All that decides a call's result, so that a call which is written twice is computed once. */
  private record Meaning(
      Bound bound, List<Term> partitionBy, List<Key> orderBy, Windowed.Frame frame) {}

  private record Bound(Windowed.Callee function, Type type, List<Term> arguments) {}

  private record Key(Term value, boolean descending, boolean nullsFirst) {}

  private record Pending(Expression.Call written, Meaning meaning, Column output) {}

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
            ? positional(call, positional)
            : aggregating(call, declaration);
    enclosing = outer;
    List<Key> orderBy =
        window.orderBy().stream()
            .map(
                item ->
                    new Key(
                        expressions.analyze(item.key()),
                        item.descending(),
                        NullOrder.first(item, analysis.settings())))
            .toList();
    Windowed.Frame frame =
        WindowDefinitions.frame(window, orderBy.stream().map(key -> key.value().type()).toList());
    Meaning meaning =
        new Meaning(bound, expressions.arguments(window.partitionBy()), orderBy, frame);
    checkKeys(
        Plans.concat(meaning.partitionBy(), Lists.transform(orderBy, Key::value)), window.span());
    return pending
        .computeIfAbsent(
            meaning,
            _ -> new Pending(call, meaning, analysis.newColumn(declaration.name(), bound.type())))
        .output();
  }

  /** Hive groups by a map, but does not partition or order a window by one. */
  static void checkKeys(List<? extends Term> keys, Span place) {
    if (keys.stream().anyMatch(key -> key.type() instanceof MapType)) {
      throw INVALID_WINDOW.at(place, "a map is not comparable, so it cannot be a key");
    }
  }

  /** Has the calls look their names up in this scope. */
  void findNamesIn(Scope scope) {
    expressions = expressions.in(scope);
  }

  /** The rows with a column for each call. */
  Rows over(Rows input) {
    Rows rows = input;
    List<Pending> step = new ArrayList<>();
    Set<Column> notYetComputed = new HashSet<>();
    for (Pending call : pending.values()) {
      Meaning meaning = call.meaning();
      List<Term> inputs =
          Plans.concat(
              meaning.bound().arguments(),
              Plans.concat(meaning.partitionBy(), Lists.transform(meaning.orderBy(), Key::value)));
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

  private Bound aggregating(Expression.Call call, Declaration declaration) {
    AggregateCall bound = AggregateCall.analyze(call, declaration, expressions, analysis);
    return new Bound(
        new Windowed.Aggregating(bound.function(), bound.distinct()),
        bound.function().returnType(),
        bound.arguments());
  }

  private Bound positional(Expression.Call call, Declaration.Window declaration) {
    if (call.distinct()) {
      throw INVALID_WINDOW.of(call.function() + " takes no DISTINCT");
    }
    List<Term> arguments = expressions.arguments(call.arguments());
    BoundWindow function = declaration.bind(Typing.arguments(arguments), analysis.context().call());
    Window.Frame frame = call.over() == null ? null : call.over().frame();
    if (!function.usesFrame() && frame != null && !isWholePartition(frame)) {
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
    Projection columns = new Projection(analysis, input.plan());
    List<Windowed.Call> calls = step.stream().map(call -> plan(call, columns, before)).toList();
    Windowed.Call last = calls.getLast();
    List<SortKey> leftIn =
        Plans.concat(
            last.partitionBy().stream().map(SortKey::ascending).toList(),
            last.orderBy().subList(0, step.getLast().meaning().orderBy().size()));
    // An earlier window's order goes no further, or each level of a nest would sort by more keys.
    Arrangement after =
        leftIn.isEmpty()
            ? before
            : new Arrangement(
                last.partitionBy(), Plans.concat(leftIn, before.requestedOrder()), false);
    return input.on(new Windowed(columns.plan(), calls)).arranged(after);
  }

  private Windowed.Call plan(Pending call, Projection columns, Arrangement before) {
    Meaning meaning = call.meaning();
    UnaryOperator<Term> grouped = term -> grouping.rewrite(term, call.written());
    List<Column> partitionBy =
        meaning.partitionBy().stream()
            .filter(key -> !(key instanceof Term.Literal))
            .map(grouped)
            .map(columns::columnFor)
            .toList();
    List<SortKey> orderBy = new ArrayList<>();
    meaning
        .orderBy()
        .forEach(
            key ->
                orderBy.add(
                    new SortKey(
                        columns.columnFor(grouped.apply(key.value())),
                        key.descending(),
                        key.nullsFirst())));
    Bound bound = meaning.bound();
    if (seesOrderOfTies(bound.function(), meaning.frame())) {
      orderBy.addAll(before.order());
    }
    return new Windowed.Call(
        call.output(),
        bound.function(),
        bound.arguments().stream().map(grouped).toList(),
        partitionBy,
        orderBy,
        meaning.frame());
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
