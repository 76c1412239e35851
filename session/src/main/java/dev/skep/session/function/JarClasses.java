package dev.skep.session.function;

import dev.skep.session.state.StatementContext;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.UserSerDe;

/** Finds a table's SerDe, or a class for {@code reflect}, in the jars that a session has added. */
public record JarClasses(StatementContext context) implements UserSerDe.Loader {
  public Class<?> load(String className) {
    return UserFunctions.of(context).loadClass(className, context);
  }

  @Override
  public UserSerDe open(Layout layout) {
    Class<?> serde = load(layout.format().serde());
    return HiveInterfaces.serDeAdapter().open(serde, layout, context.settings());
  }
}
