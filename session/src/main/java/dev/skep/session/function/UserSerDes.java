package dev.skep.session.function;

import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.UserSerDe;

/** Finds a table's SerDe in the jars that a session has added. */
public record UserSerDes(StatementContext context) implements UserSerDe.Loader {
  @Override
  public UserSerDe open(Layout layout) {
    Class<?> serde = UserFunctions.of(context).loadClass(layout.format().serde(), context);
    return HiveInterfaces.serDeAdapter().open(serde, layout, context.settings());
  }
}
