package dev.skep.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives each test its own {@link TestWarehouse}, as a parameter of the test and of its {@code
 * BeforeEach} methods, and deletes it afterwards. Tests can run in parallel.
 */
public final class SkepExtension implements ParameterResolver {
  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == TestWarehouse.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    // JUnit closes what the store holds when the test ends.
    return context
        .getStore(Namespace.create(SkepExtension.class, context.getUniqueId()))
        .getOrComputeIfAbsent(TestWarehouse.class, _ -> TestWarehouse.workingIn(Path.of("")));
  }
}
