package dev.skep.session.check;

import dev.skep.core.error.SkepException;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.session.Client;
import dev.skep.session.Environment;
import dev.skep.session.state.SessionState;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.ScratchWarehouse;
import dev.skep.storage.commit.Warehouse;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;

/**
 * A session for looking at statements rather than running them. Its warehouse is confined to the
 * environment's home, and what statements print is dropped.
 */
public final class DryRun implements AutoCloseable {
  private static final Client NOBODY =
      new Client() {
        @Override
        public Consumer<Batch> result(List<Field> columns) {
          return _ -> {};
        }

        @Override
        public OutputStream output() {
          return OutputStream.nullOutputStream();
        }

        @Override
        public OutputStream errorOutput() {
          return OutputStream.nullOutputStream();
        }

        @Override
        public void notice(String message) {}

        @Override
        public void failed(SkepException failure) {}
      };

  private final SessionState state;

  public DryRun(Environment environment) {
    state = new SessionState(environment, null);
    state.part(
        Warehouse.class,
        () -> ScratchWarehouse.open(environment.site(), state.configuration()::settings));
  }

  public StatementContext nextStatement() {
    return new StatementContext(state, NOBODY);
  }

  @Override
  public void close() {
    state.close();
  }
}
