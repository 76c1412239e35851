package dev.skep.metastore.client;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConnectionTest {
  @Test
  void namesEachAddressThatItTriedAndTheSetting() throws IOException {
    String closed;
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      closed = "thrift://localhost:" + socket.getLocalPort();
    }

    assertThatThrownBy(() -> list(Map.of("hive.metastore.uris", closed + ", localhost")))
        .isInstanceOf(SkepException.class)
        .hasMessageContainingAll(
            "hive.metastore.uris", closed + ": Connection refused", "localhost: it is not like");
  }

  @Test
  void refusesKerberosByName() {
    assertThatThrownBy(() -> list(Map.of("hive.metastore.sasl.enabled", "true")))
        .hasMessageContaining("does not support a Hive metastore with hive.metastore.sasl.enabled");
  }

  private static void list(Map<String, String> settings) {
    try (Connection connection = new Connection(new Settings(settings), "ann")) {
      new DatabaseShelf(connection).names();
    }
  }
}
