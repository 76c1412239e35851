package dev.skep.planner.analyzer;

import static dev.skep.planner.SemanticErrors.WRONG_ARGUMENTS;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.type.ArrayType;
import dev.skep.core.type.Field;
import dev.skep.core.type.StructType;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.Code;
import dev.skep.functions.RowGenerator;
import dev.skep.functions.Signature;
import dev.skep.planner.plan.Aggregate;
import dev.skep.planner.plan.Column;
import dev.skep.planner.plan.Generate;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Analyses MATCHPATH, whose arguments are a pattern, the name and condition of each of its symbols,
 * and a select list. Each partition's rows are collected in order, and the row at which a match
 * starts comes out again with the match's rows as {@code tpath}.
 */
final class PathMatching {
  private final QueryAnalyzer queries;
  private final Analysis analysis;
  private final ExpressionAnalyzer expressions;

  PathMatching(QueryAnalyzer queries, ExpressionAnalyzer overInput) {
    this.queries = queries;
    this.analysis = queries.analysis();
    this.expressions = overInput;
  }

  /** The input's arrangement holds the function's PARTITION BY and ORDER BY. */
  Rows analyze(Relation.PartitionedFunction call, Rows input) {
    List<Expression> arguments = call.arguments();
    if (arguments.size() < 4 || arguments.size() % 2 != 0) {
      throw WRONG_ARGUMENTS.at(
          call.function().span(),
          "matchpath takes a pattern, a name and a condition for each symbol, and a select list");
    }
    List<String> symbols = new ArrayList<>();
    List<Term> members = new ArrayList<>(input.columns());
    for (int index = 1; index < arguments.size() - 1; index += 2) {
      symbols.add(text(arguments.get(index)).toLowerCase(Locale.ROOT));
      members.add(expressions.condition(arguments.get(index + 1)));
    }
    PathPattern pattern =
        PathPattern.parse(text(arguments.getFirst()), symbols, arguments.getFirst().span());
    return select(arguments.getLast(), matches(input, members, pattern));
  }

  private Rows matches(Rows input, List<Term> members, PathPattern pattern) {
    Aggregate partitions =
        new TableFunctions(analysis).collect(input, input.arrangement().distribution(), members);
    Column rows = partitions.output().getLast();
    List<Field> fields = AnalyzedQuery.of(input).columns();
    List<Field> output =
        Plans.concat(fields, List.of(new Field("tpath", new ArrayType(new StructType(fields)))));
    Signature signature = new Signature("matchpath " + pattern, List.of(rows.type()));
    Code<RowGenerator> generators =
        () -> values -> pattern.matches((List<?>) values.getFirst(), fields.size());
    BoundTableFunction search = new BoundTableFunction(signature, output, false, generators);
    List<Column> columns =
        output.stream().map(field -> analysis.newColumn(field.name(), field.type())).toList();
    return Rows.of(
        new Generate(partitions, search, List.of(rows), columns, false, Optional.empty()), columns);
  }

  private Rows select(Expression list, Rows matches) {
    String text = text(list);
    try {
      if (Parser.parseQuery(Source.of("SELECT " + text.replaceFirst("(?i)^\\s*select\\s", "")))
              instanceof Query.Select select
          && select.from() == null) {
        return new SelectAnalyzer(queries, select, matches, Scope.EMPTY).analyze();
      }
    } catch (SkepException failure) {
      // The place that it names lies inside the string.
      throw WRONG_ARGUMENTS.at(list.span(), String.valueOf(failure.getMessage()));
    }
    throw WRONG_ARGUMENTS.at(list.span(), "the last argument of matchpath must be a select list");
  }

  private String text(Expression argument) {
    if (expressions.analyze(argument) instanceof Term.Literal literal
        && literal.type().isText()
        && literal.value() != null) {
      return literal.value().toString();
    }
    throw WRONG_ARGUMENTS.at(argument.span(), "matchpath needs a constant string here");
  }
}
