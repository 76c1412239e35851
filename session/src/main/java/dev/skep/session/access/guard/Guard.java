package dev.skep.session.access.guard;

import dev.skep.catalog.Catalog;
import dev.skep.session.Failures;
import dev.skep.session.access.Identity;
import dev.skep.session.access.Privileges;
import dev.skep.session.access.VisibleCatalog;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Statement;

/**
 * Stands between one statement of a user who is no admin and the warehouse. It checks what the
 * statement names before it runs; the code that runs it asks here about what only turns up later.
 */
public final class Guard {
  private final StatementContext context;
  private final Privileges privileges;
  private final PathChecks paths;
  private final TableChecks tables;

  public Guard(Identity identity, StatementContext context) {
    this.context = context;
    privileges = new Privileges(identity, context.warehouse().catalog());
    paths = new PathChecks(privileges, context.warehouse());
    tables = new TableChecks(privileges, paths, context);
  }

  /** Does the statement's work, if the user may. */
  public void run(Statement statement, Runnable work) {
    check(statement);
    // While a statement waits for its locks, its names can come to mean other tables.
    context.warehouse().checkOnceLocked(() -> new Guard(identity(), context).check(statement));
    try {
      work.run();
    } catch (RuntimeException e) {
      throw context.reads().withoutHiddenData(Failures.of(e));
    } finally {
      context.warehouse().checkOnceLocked(() -> {});
    }
  }

  private void check(Statement statement) {
    new StatementChecks(this, context).check(statement);
  }

  public Identity identity() {
    return privileges.identity();
  }

  public Catalog visibleCatalog() {
    return new VisibleCatalog(privileges, context.warehouse().catalog());
  }

  public TableChecks tables() {
    return tables;
  }

  public PathChecks paths() {
    return paths;
  }

  public DefinitionChecks definitions() {
    return new DefinitionChecks(this, context);
  }

  Privileges privileges() {
    return privileges;
  }
}
