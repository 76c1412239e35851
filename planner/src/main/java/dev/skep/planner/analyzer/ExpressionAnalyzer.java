package dev.skep.planner.analyzer;

import static dev.skep.core.type.PrimitiveType.STRING;
import static dev.skep.core.type.PrimitiveType.VOID;
import static dev.skep.planner.SemanticErrors.COLUMN_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.FUNCTION_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;
import static dev.skep.planner.SemanticErrors.MISPLACED_AGGREGATE;
import static dev.skep.planner.SemanticErrors.MISPLACED_TABLE_FUNCTION;
import static dev.skep.planner.SemanticErrors.MISSING_OVER;
import static dev.skep.planner.SemanticErrors.NULL_TREATMENT;
import static dev.skep.planner.SemanticErrors.QUALIFIED_COLUMN_NOT_FOUND;
import static dev.skep.planner.SemanticErrors.TYPE_MISMATCH;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENTS;
import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENT_COUNT;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.value.Bytes;
import dev.skep.functions.Declaration;
import dev.skep.functions.cast.Casts;
import dev.skep.functions.cast.Coercion;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.analyzer.typing.Comparisons;
import dev.skep.planner.analyzer.typing.Conditionals;
import dev.skep.planner.analyzer.typing.Members;
import dev.skep.planner.analyzer.typing.RowLists;
import dev.skep.planner.analyzer.typing.TimeLiterals;
import dev.skep.planner.analyzer.typing.Typing;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Interpreter;
import dev.skep.planner.plan.Term;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.ColumnDefinition;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Expression.Call.NullTreatment;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns an expression into a term, in one scope. */
final class ExpressionAnalyzer {
  private static final Set<String> SKIPPING_NULLS = Set.of("first_value", "last_value");

  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final Scope scope;
  private final Clause clause;
  private final Typing typing;
  private final Comparisons comparisons;
  private final Conditionals conditionals;

  /**
   * What the clause that holds an expression allows in it.
   *
   * @param grouping takes the aggregate calls, if they are allowed
   * @param windows takes the window calls, if they are allowed
   * @param checksSafety whether lossy comparisons are refused, which Hive does not do in ON
   */
  record Clause(@Nullable Grouping grouping, @Nullable Windows windows, boolean checksSafety) {
    static final Clause PLAIN = new Clause(null, null, true);
    static final Clause JOIN_CONDITION = new Clause(null, null, false);
  }

  ExpressionAnalyzer(QueryAnalyzer queries, Scope scope, Clause clause) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.scope = scope;
    this.clause = clause;
    this.typing = analysis.typing();
    this.comparisons = analysis.comparisons();
    this.conditionals = analysis.conditionals();
  }

  ExpressionAnalyzer in(Scope other) {
    return new ExpressionAnalyzer(queries, other, clause);
  }

  ExpressionAnalyzer in(Clause other) {
    return new ExpressionAnalyzer(queries, scope, other);
  }

  Term analyze(Expression expression) {
    try {
      return translate(expression);
    } catch (SkepException failure) {
      throw failure.at(expression.span());
    }
  }

  Term condition(Expression expression) {
    try {
      return typing.condition(translate(expression));
    } catch (SkepException failure) {
      throw failure.at(expression.span());
    }
  }

  /**
   * The condition of WHERE or ON, to which FALSE and NULL are alike. There a BETWEEN stays one that
   * an engine can join by.
   */
  Term filter(Expression expression) {
    try {
      return switch (expression) {
        case Expression.And and ->
            Interpreter.fold(Terms.and(and.operands().stream().map(this::filter).toList()));
        case Expression.Between between -> between(between, conditionals::inRange);
        default -> condition(expression);
      };
    } catch (SkepException failure) {
      throw failure.at(expression.span());
    }
  }

  /** The arguments of a call, among which {@code *} stands for every column. */
  List<Term> arguments(List<Expression> arguments) {
    List<Term> terms = new ArrayList<>();
    for (Expression argument : arguments) {
      if (argument instanceof Expression.Star star) {
        scope.expand(star).forEach(name -> terms.add(name.column()));
      } else {
        terms.add(analyze(argument));
      }
    }
    return terms;
  }

  /** The function that a call names, unless it is a macro or an operator. */
  Optional<Declaration> declaration(Expression.Call call) {
    String name = call.function().name();
    if (analysis.context().macros().apply(name).isPresent()) {
      return Optional.empty();
    }
    Optional<Declaration> function = analysis.context().functions().apply(name);
    function.ifPresent(analysis.context().rights()::checkCall);
    return function;
  }

  private Term translate(Expression expression) {
    return switch (expression) {
      case Expression.Literal literal -> new Term.Literal(literal.type(), literal.value());
      case Expression.TypedLiteral literal -> new TimeLiterals(typing).typed(literal);
      case Expression.Interval interval ->
          new TimeLiterals(typing).interval(analyze(interval.value()), interval.unit());
      case Expression.Parameter parameter -> parameter(parameter.index());
      case Expression.Name name -> name(name.identifier());
      case Expression.FieldAccess access -> fieldAccess(access);
      case Expression.Subscript subscript ->
          typing.builtIn("index", analyze(subscript.base()), analyze(subscript.index()));
      case Expression.Star _ -> throw INVALID_CLAUSE.of("* is not allowed here");
      case Expression.Call call -> call(call);
      case Expression.And and ->
          Interpreter.fold(Terms.and(and.operands().stream().map(this::condition).toList()));
      case Expression.Or or -> RowLists.anyOf(or.operands().stream().map(this::condition).toList());

      case Expression.Not not when not.operand() instanceof Expression.Between between ->
          between(between, conditionals::notBetween);
      case Expression.Not not -> conditionals.not(analyze(not.operand()));
      case Expression.Case choice -> choice(choice);
      case Expression.Cast cast -> cast(cast);
      case Expression.In in ->
          analysis
              .once()
              .of(analyze(in.value()), value -> comparisons.in(value, arguments(in.candidates())));
      case Expression.Between between -> between(between, conditionals::between);
      case Expression.ScalarSubquery subquery -> subqueries().scalar(subquery.query());
      case Expression.Exists exists -> subqueries().exists(exists.query());
      case Expression.InSubquery in ->
          subqueries().any(ComparisonOperator.EQUAL, analyze(in.value()), in.query());
      case Expression.QuantifiedComparison comparison -> quantified(comparison);
    };
  }

  private Term between(Expression.Between between, Function<List<Term>, Term> test) {
    return analysis
        .once()
        .ofAll(
            List.of(analyze(between.value()), analyze(between.low()), analyze(between.high())),
            test);
  }

  private Term parameter(int index) {
    List<Term.Literal> parameters = analysis.context().parameters();
    if (index >= parameters.size()) {
      throw INVALID_CLAUSE.of("This parameter has no value: give it one with EXECUTE … USING");
    }
    return parameters.get(index);
  }

  private Term name(Identifier name) {
    Grouping grouping = clause.grouping();
    return scope
        .find(name)
        .or(
            () ->
                grouping != null && name.name().equals(Grouping.ID)
                    ? grouping.id()
                    : Optional.empty())
        .orElseThrow(() -> COLUMN_NOT_FOUND.of(name).suggest(scope.closestTo(name)));
  }

  private Term fieldAccess(Expression.FieldAccess access) {
    Identifier field = access.field();
    if (access.base() instanceof Expression.Name(Identifier table) && scope.hasTable(table)) {
      Optional<Term> column = scope.find(table, field);
      if (column.isPresent()) {
        return column.get();
      }
      if (scope.find(table).isEmpty()) {
        throw QUALIFIED_COLUMN_NOT_FOUND.at(field.span(), field).suggest(scope.closestTo(field));
      }
    }
    return Members.named(analyze(access.base()), field);
  }

  private Term choice(Expression.Case choice) {
    Expression written = choice.operand();
    return written == null
        ? choice(choice, UnaryOperator.identity())
        : analysis
            .once()
            .of(
                analyze(written),
                operand ->
                    choice(
                        choice,
                        test -> comparisons.compare(ComparisonOperator.EQUAL, operand, test)));
  }

  private Term choice(Expression.Case choice, UnaryOperator<Term> condition) {
    List<Term> conditions = new ArrayList<>();
    List<Term> results = new ArrayList<>();
    for (Expression.Case.When arm : choice.arms()) {
      conditions.add(condition.apply(analyze(arm.test())));
      results.add(analyze(arm.result()));
    }
    Expression otherwise = choice.otherwise();
    results.add(otherwise == null ? Terms.nullOf(VOID) : analyze(otherwise));
    return conditionals.choose("CASE", conditions, results);
  }

  private Term cast(Expression.Cast cast) {
    Term value = analyze(cast.value());
    Text format = cast.format();
    if (format != null) {
      return typing.builtIn(
          "cast_format",
          value,
          Terms.nullOf(cast.type()),
          new Term.Literal(STRING, Bytes.of(format.value())));
    }
    Coercion.checkCast(value.type(), cast.type(), analysis.settings());
    return typing.cast(value, cast.type());
  }

  private Term quantified(Expression.QuantifiedComparison comparison) {
    ComparisonOperator operator = Comparisons.operator(comparison.operator().name()).orElseThrow();
    Term value = analyze(comparison.value());
    return comparison.all()
        ? subqueries().all(operator, value, comparison.query())
        : subqueries().any(operator, value, comparison.query());
  }

  private Subqueries subqueries() {
    return new Subqueries(queries, scope.inside(clause.grouping()));
  }

  private Term call(Expression.Call call) {
    Identifier name = call.function();
    Optional<Definition.CreateMacro> macro = analysis.context().macros().apply(name.name());
    if (macro.isPresent()) {
      return expand(macro.get(), arguments(call.arguments()));
    }
    Grouping grouping = clause.grouping();
    if (name.name().equals("grouping") && grouping != null) {
      return grouping.membership(call);
    }
    Declaration function = declaration(call).orElse(null);
    if (function instanceof Declaration.Aggregate || function instanceof Declaration.Window) {
      return acrossRows(call, function);
    }
    if (function instanceof Declaration.Table) {
      throw MISPLACED_TABLE_FUNCTION.of(name);
    }
    Term term = perRow(call, function, arguments(call.arguments()));
    if (call.distinct() || call.over() != null || !call.withinGroup().isEmpty()) {
      throw WRONG_ARGUMENTS.of(
          name + " is no aggregate, so it takes no DISTINCT, OVER or WITHIN GROUP");
    }
    return term;
  }

  private Term acrossRows(Expression.Call call, Declaration function) {
    if (call.nulls() != NullTreatment.UNSPECIFIED && !SKIPPING_NULLS.contains(function.name())) {
      throw NULL_TREATMENT.of(call.function());
    }
    Windows windows = clause.windows();
    if (call.over() != null
        || (function instanceof Declaration.Window && call.withinGroup().isEmpty())) {
      if (windows == null) {
        throw call.over() == null
            ? MISSING_OVER.of(call.function())
            : MISPLACED_AGGREGATE.of(call.function());
      }
      return windows.add(call, function);
    }
    Grouping grouping = clause.grouping() != null ? clause.grouping() : scope.enclosingGroups();
    if (grouping == null) {
      throw MISPLACED_AGGREGATE.of(call.function());
    }
    return grouping.add(call, function);
  }

  private Term perRow(Expression.Call call, @Nullable Declaration function, List<Term> arguments) {
    Identifier name = call.function();
    if (function instanceof Declaration.Scalar scalar) {
      return typing.call(scalar, arguments, call.arguments());
    }
    Optional<ComparisonOperator> operator = Comparisons.operator(name.name());
    if (operator.isPresent() && arguments.size() == 2) {
      if (clause.checksSafety()) {
        comparisons.checkSafety(arguments.getFirst(), arguments.getLast());
      }
      return comparisons.compare(operator.get(), arguments.getFirst(), arguments.getLast());
    }
    return conditionals.call(name.name(), arguments).orElseThrow(() -> unknownFunction(name));
  }

  static SkepException unknownFunction(Identifier name) {
    return FUNCTION_NOT_FOUND
        .at(name.span(), name)
        .suggest(NearMiss.closest(name.name(), FunctionRegistry.builtIns().names()));
  }

  private Term expand(Definition.CreateMacro macro, List<Term> arguments) {
    List<ColumnDefinition> parameters = macro.parameters();
    if (arguments.size() != parameters.size()) {
      throw WRONG_ARGUMENT_COUNT.of("the macro " + macro.name(), parameters.size() + " arguments");
    }
    List<Term> values = new ArrayList<>();
    for (int index = 0; index < parameters.size(); index++) {
      ColumnDefinition parameter = parameters.get(index);
      Term argument = arguments.get(index);
      if (!Casts.exists(argument.type(), parameter.type())) {
        throw TYPE_MISMATCH.of(
            "the macro %s takes %s, not %s"
                .formatted(macro.name(), parameter.type(), argument.type()));
      }
      values.add(typing.cast(argument, parameter.type()));
    }
    return analysis.once().ofAll(values, operands -> body(macro, operands));
  }

  private Term body(Definition.CreateMacro macro, List<Term> arguments) {
    Map<String, Term> values = new HashMap<>();
    for (ColumnDefinition parameter : macro.parameters()) {
      values.put(parameter.name().name(), arguments.get(values.size()));
    }
    return analysis.expanding(
        "macro " + macro.name().name(),
        () -> queries.expressions(Scope.EMPTY.preferring(values)).analyze(macro.body()));
  }
}
