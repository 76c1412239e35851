package dev.skep.planner.analyzer;

import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plan;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Project;
import dev.skep.planner.plan.Scan;
import dev.skep.planner.plan.SharedScan;
import dev.skep.planner.plan.Terms;
import dev.skep.syntax.tree.Query;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A WITH query, analysed when it is first used. */
final class CommonTable {
  private final Query.CommonTable definition;
  private final QueryAnalyzer queries;
  private final @Nullable CommonTable hidden;
  private @Nullable Supplier<Rows> shared;
  private boolean analyzing;

  /**
   * {@code hidden} is an outer WITH query of the same name, which this one's own text still sees.
   */
  CommonTable(Query.CommonTable definition, QueryAnalyzer queries, @Nullable CommonTable hidden) {
    this.definition = definition;
    this.queries = queries;
    this.hidden = hidden;
  }

  /** Its rows, in columns of their own. Empty from inside itself, where its name means a table. */
  Optional<Rows> read() {
    if (analyzing) {
      return Optional.ofNullable(hidden).flatMap(CommonTable::read);
    }
    if (shared == null) {
      Rows rows = analyze();
      if (isCheaperToRepeat(rows.plan())) {
        return Optional.of(rows);
      }
      shared = queries.analysis().share(definition.name().name(), rows);
    }
    return Optional.of(shared.get());
  }

  private Rows analyze() {
    analyzing = true;
    Rows rows = queries.analyze(definition.query(), Scope.EMPTY);
    analyzing = false;
    return RelationAnalyzer.alias(rows, definition.name(), definition.columns());
  }

  /** Whether reading the files again, with each reader's own filter, beats storing the rows. */
  private static boolean isCheaperToRepeat(Plan plan) {
    return switch (plan) {
      case Scan _, SharedScan _ -> true;
      case Filter _, Project _ ->
          Plans.terms(plan).stream().allMatch(Terms::isPure)
              && isCheaperToRepeat(plan.inputs().getFirst());
      default -> false;
    };
  }
}
