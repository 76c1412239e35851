package dev.skep.session.query;

import dev.skep.core.setting.Setting;
import dev.skep.core.type.Field;
import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.planner.plan.Job;
import dev.skep.planner.plan.Output;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A query whose rows go to the client. */
public final class Fetching extends Work {
  static final Setting<Boolean> QUALIFIED_NAMES =
      Setting.ofBoolean("hive.resultset.use.unique.column.names", true)
          .doc(
              "Whether a result's header shows the table in front of a column that `*` or `table.column` chose.");

  private final AnalyzedQuery query;

  Fetching(Analyzer analyzer, AnalyzedQuery query, StatementContext context) {
    super(analyzer, context);
    this.query = query;
  }

  @Override
  List<Map.Entry<String, Output>> outputs() {
    return List.of(Map.entry("Result", query.rows()));
  }

  @Override
  Access access() {
    return reads();
  }

  @Override
  void run(Transaction transaction) {
    Job job = job(List.of(query.rows()));
    context()
        .engine()
        .fetch(
            job.shared(),
            job.outputs().getFirst(),
            context().engineContext(),
            context().startResult(header()));
    transaction.endReads();
  }

  /** Hive tells a repeated name apart by a number: {@code a}, {@code a_1}. */
  private List<Field> header() {
    boolean qualified = context().settings().get(QUALIFIED_NAMES);
    Set<String> taken = new HashSet<>();
    List<Field> header = new ArrayList<>();
    for (Field column : query.columns()) {
      String label =
          query
                  .tables()
                  .get(header.size())
                  .filter(_ -> qualified)
                  .map(table -> table + ".")
                  .orElse("")
              + column.name();
      String unique = label;
      for (int copy = 1; !taken.add(unique); copy++) {
        unique = label + "_" + copy;
      }
      header.add(new Field(unique, column.type()));
    }
    return header;
  }
}
