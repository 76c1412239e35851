package dev.skep.integration.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Suppliers;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import dev.skep.integration.support.Child;
import dev.skep.integration.support.Loopback;
import dev.skep.integration.support.Skep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/** The product's server, on a warehouse that holds {@code fixture.hql}. */
record Shop(Skep skep, Child server, int port) implements AutoCloseable {
  static final String OWNER = "ann";

  /** Counts a million million pairs. */
  static final String ENDLESS =
      "SELECT count(*) FROM shop.million a, shop.million b WHERE hash(a.n, b.n) = -1";

  /** The types that the table of every type cannot hold. */
  static final String OTHER_TYPES =
      "SELECT INTERVAL '1-2' YEAR TO MONTH, INTERVAL '1 02:03:04' DAY TO SECOND,"
          + " CAST('2024-02-29 12:00:00' AS TIMESTAMP WITH LOCAL TIME ZONE), NULL";

  private static final Supplier<Shop> SHARED =
      Suppliers.memoize(
          () -> {
            Shop shop = start();
            Runtime.getRuntime().addShutdownHook(new Thread(shop::close));
            return shop;
          });

  /** The one that all tests use which leave it as it is. */
  static Shop shared() {
    return SHARED.get();
  }

  static Shop start() {
    try {
      Skep skep = new Skep(Files.createTempDirectory("skep-clients"));
      Child.run(asOwner(skep.command("-S", "-e", resource("fixture.hql")))).lines();
      int port = Loopback.freePort();
      ProcessBuilder serve =
          skep.command("--service", "hiveserver2", "--port", String.valueOf(port));
      return new Shop(skep, Child.start(asOwner(serve)).awaitText("Ctrl-C stops"), port);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(Shop.class, name), UTF_8);
  }

  String url() {
    return "jdbc:hive2://" + Loopback.HOST + ":" + port + "/shop";
  }

  Path passwordFile() {
    return skep.home().resolve("password");
  }

  String password() throws IOException {
    return Files.readString(passwordFile());
  }

  @Override
  public void close() {
    server.close();
    try {
      MoreFiles.deleteRecursively(skep.home(), RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static ProcessBuilder asOwner(ProcessBuilder command) {
    command.environment().put("HADOOP_USER_NAME", OWNER);
    command.environment().put("TZ", "UTC");
    return command;
  }
}
