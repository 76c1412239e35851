package dev.skep.planner.analyzer;

import static dev.skep.core.type.PrimitiveType.INT;
import static dev.skep.planner.SemanticErrors.INVALID_CLAUSE;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Table;
import dev.skep.planner.plan.ComparisonOperator;
import dev.skep.planner.plan.Filter;
import dev.skep.planner.plan.Plans;
import dev.skep.planner.plan.Term;
import dev.skep.planner.sql.SupportFunctions;
import dev.skep.storage.bucket.Buckets;
import dev.skep.storage.scan.ScanSample;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Sample;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Analyses the TABLESAMPLE clause of one table, if it has one. */
final class Samples {
  private final QueryAnalyzer queries;
  private final Table table;
  private final Bucketing bucketing;
  private final @Nullable Sample sample;

  Samples(QueryAnalyzer queries, Table table, @Nullable Sample sample) {
    this.queries = queries;
    this.table = table;
    this.bucketing = table.storage().bucketing();
    this.sample = sample;
  }

  /** The part of the table's files that must be read. */
  ScanSample files() {
    return switch (sample) {
      case null -> ScanSample.ALL;
      case Sample.Rows rows -> new ScanSample.Rows(rows.rows());
      case Sample.Size size -> new ScanSample.Size(size.bytes());
      case Sample.Percent percent -> {
        if (percent.percent() < 0 || percent.percent() > 100) {
          throw INVALID_CLAUSE.at(
              percent.span(), "Sampling percentage should be between 0 and 100");
        }
        yield new ScanSample.Percent(percent.percent());
      }
      case Sample.Bucket bucket -> {
        check(bucket);
        yield isByOwnBuckets(bucket)
            ? new ScanSample.Bucket(bucket.number(), bucket.count())
            : ScanSample.ALL;
      }
    };
  }

  /** Those of the rows read that belong to the sample. */
  Rows filter(Rows rows) {
    if (!(sample instanceof Sample.Bucket bucket)) {
      return rows;
    }
    List<Term> keys =
        bucket.keys().isEmpty()
            ? bucketing.columns().stream()
                .<Term>map(
                    name ->
                        rows.columns()
                            .get(table.columns().indexOf(table.column(name).orElseThrow())))
                .toList()
            : queries.expressions(Scope.EMPTY.with(rows.names())).arguments(bucket.keys());
    Term number =
        new Term.Call(
            SupportFunctions.bucketOf(
                Plans.types(keys),
                new Buckets(Buckets.versionOf(table.properties()), bucket.count()),
                queries.analysis().context().call().systemZone()),
            keys);
    return rows.on(
        new Filter(
            rows.plan(),
            new Term.Comparison(
                ComparisonOperator.EQUAL, number, new Term.Literal(INT, bucket.number() - 1))));
  }

  private void check(Sample.Bucket bucket) {
    if (bucket.number() < 1 || bucket.number() > bucket.count()) {
      throw INVALID_CLAUSE.at(
          bucket.span(), "The bucket of a sample must lie between 1 and " + bucket.count());
    }
    if (bucket.keys().isEmpty() && !bucketing.isBucketed()) {
      throw INVALID_CLAUSE.at(
          bucket.span(), "Sampling expression needed for non-bucketed table " + table.name());
    }
  }

  private boolean isByOwnBuckets(Sample.Bucket bucket) {
    List<String> names =
        bucket.keys().stream()
            .map(key -> key instanceof Expression.Name name ? name.identifier().name() : "")
            .toList();
    return bucketing.isBucketed() && (names.isEmpty() || names.equals(bucketing.columns()));
  }
}
