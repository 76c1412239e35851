package dev.skep.session.query;

import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.InsertTarget;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.write.WriteResult;
import dev.skep.storage.write.WriteSpec;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Where one query of a writing statement puts its rows. {@code toString()} says so for EXPLAIN. */
sealed interface Target permits TableTarget, NewTableTarget, DirectoryTarget {
  AnalyzedQuery query();

  /** Asks for the locks that writing here needs. */
  void declare(Access access);

  /**
   * Checks the target and makes its staging folder. Empty where IF NOT EXISTS leaves nothing to do.
   */
  Optional<Staged> stage(Transaction transaction);

  /**
   * A staging folder to write.
   *
   * @param publish tells the transaction where the written files belong
   */
  record Staged(WriteSpec spec, BiConsumer<WriteResult, Writing.Claims> publish) {}

  static Target of(InsertTarget target, StatementContext context) {
    return switch (target) {
      case InsertTarget.IntoTable table -> TableTarget.ofInsert(table, context);
      case InsertTarget.IntoDirectory directory -> new DirectoryTarget(directory, context);
    };
  }
}
