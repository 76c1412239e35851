package dev.skep.integration.support;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** A new PostgreSQL cluster on loopback, which closing deletes. Its programs must be on PATH. */
public final class PostgresServer implements AutoCloseable {
  private static final String ROLE = "skep";

  /** PostgreSQL refuses to run as root. Debian's package makes this user for it. */
  private static final String SYSTEM_USER = "postgres";

  private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));

  private final Path folder;
  private final int port = Loopback.freePort();
  private final String password = UUID.randomUUID().toString();
  private final AtomicInteger databases = new AtomicInteger();
  private Child server;

  private PostgresServer() throws IOException {
    folder = Files.createTempDirectory("skep-postgres");
    Files.writeString(folder.resolve("password"), password);
    if (IS_ROOT) {
      Child.run(new ProcessBuilder("chown", "-R", SYSTEM_USER, folder.toString())).lines();
    }
    // English order, as most sites have, which is not that of the bytes.
    Child.run(
            program(
                "initdb",
                "--no-sync",
                "--username=" + ROLE,
                "--pwfile=password",
                "--auth=scram-sha-256",
                "--locale=C.UTF-8",
                "--locale-provider=icu",
                "--icu-locale=en"))
        .lines();
    server = launch();
  }

  public static PostgresServer start() {
    try {
      return new PostgresServer();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return port;
  }

  public String password() {
    return password;
  }

  /** Creates an empty database, and gives its JDBC URL with the user and the password. */
  public String newDatabase() {
    String name = "catalog" + databases.incrementAndGet();
    Child.run(program("createdb", name)).lines();
    return "jdbc:postgresql://%s:%d/%s?user=%s&password=%s"
        .formatted(Loopback.HOST, port, name, ROLE, password);
  }

  /** Stops the server as a crash would, and starts it again. */
  public void restart() {
    stop();
    server = launch();
  }

  @Override
  public void close() {
    stop();
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Child launch() {
    return Child.start(
            program(
                "postgres",
                "--listen_addresses=" + Loopback.HOST,
                "--unix_socket_directories=",
                "--fsync=off"))
        .awaitText("ready to accept connections");
  }

  /** Killing it would leave its shared memory behind. */
  private void stop() {
    Child.run(program("pg_ctl", "stop", "--mode=immediate"));
    server.close();
  }

  private ProcessBuilder program(String... words) {
    List<String> command = new ArrayList<>();
    if (IS_ROOT) {
      command.addAll(
          List.of("setpriv", "--reuid=" + SYSTEM_USER, "--regid=" + SYSTEM_USER, "--clear-groups"));
    }
    command.addAll(List.of(words));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("PGDATA", folder.resolve("data").toString());
    builder.environment().put("PGHOST", Loopback.HOST);
    builder.environment().put("PGPORT", Integer.toString(port));
    builder.environment().put("PGUSER", ROLE);
    builder.environment().put("PGPASSWORD", password);
    return builder;
  }
}
