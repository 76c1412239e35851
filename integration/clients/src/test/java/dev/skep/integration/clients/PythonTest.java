package dev.skep.integration.clients;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.integration.support.Child;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the tests in {@code src/test/python} against a server. */
class PythonTest {
  @ParameterizedTest
  @ValueSource(strings = {"test_pyhive", "test_sqlalchemy", "test_impyla"})
  void passes(String module) throws IOException {
    Shop shop = Shop.shared();
    ProcessBuilder command =
        new ProcessBuilder("python", "-B", "-m", "unittest", "--verbose", module)
            .directory(Skep.root().resolve("integration/clients/src/test/python").toFile());
    command
        .environment()
        .putAll(
            Map.of(
                "SHOP_PORT",
                String.valueOf(shop.port()),
                "SHOP_USER",
                Shop.OWNER,
                "SHOP_PASSWORD",
                shop.password(),
                "SHOP_OTHER_TYPES",
                Shop.OTHER_TYPES,
                "SHOP_ENDLESS",
                Shop.ENDLESS));
    Child.Exit exit = Child.run(command);
    assertThat(exit.status()).as(exit.errors()).isZero();
  }
}
