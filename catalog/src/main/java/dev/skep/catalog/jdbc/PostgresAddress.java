package dev.skep.catalog.jdbc;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.skep.core.error.ErrorCode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.postgresql.Driver;
import org.postgresql.PGProperty;

/** Where a PostgreSQL catalog is, and how to connect to it. */
public final class PostgresAddress {
  private static final ErrorCode INVALID_CATALOG_URL =
      ErrorCode.semantic("INVALID_CATALOG_URL", "skep.catalog.url is not valid: %s");

  private static final Pattern PLAIN_NAME = Pattern.compile("[a-z_][a-z0-9_]{0,62}");

  /** The driver logs a URL that it cannot read, password and all. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

  static {
    DRIVER_LOG.setLevel(Level.OFF);
  }

  /**
   * The keep-alives make the server drop, within 25 seconds, the connection of a machine that has
   * vanished, and so free its locks. Each of our queries is written for one index, and the planner
   * is kept from preferring a scan or a sort when its statistics lag behind a large load.
   */
  private static final String SESSION_SETTINGS =
      """
      SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
      SET tcp_user_timeout = '25s'; SET idle_in_transaction_session_timeout = '60s';
      SET idle_session_timeout = 0; SET statement_timeout = 0; SET lock_timeout = '100s';
      SET default_transaction_isolation = 'read committed';
      SET enable_seqscan = off; SET enable_sort = off; SET enable_incremental_sort = off; SET jit = off
      """;

  private final String server;
  private final String schema;
  private final Properties properties;

  /** What the URL says comes before the user and the password, which may be empty. */
  public PostgresAddress(String url, String user, String password) {
    Properties defaults = new Properties();
    PGProperty.APPLICATION_NAME.set(defaults, "Skep");
    PGProperty.CONNECT_TIMEOUT.set(defaults, 5);
    PGProperty.LOGIN_TIMEOUT.set(defaults, 10);
    PGProperty.SOCKET_TIMEOUT.set(defaults, 120);
    PGProperty.TCP_KEEP_ALIVE.set(defaults, true);
    PGProperty.TARGET_SERVER_TYPE.set(defaults, "primary");
    PGProperty.USER.set(defaults, user.isEmpty() ? null : user);
    PGProperty.PASSWORD.set(defaults, password.isEmpty() ? null : password);
    server = url.replaceFirst("(?s)\\?.*", "");
    Properties parsed = server.matches("[^@;&=]*") ? Driver.parseURL(url, defaults) : null;
    if (parsed == null) {
      throw INVALID_CATALOG_URL.of("write it as jdbc:postgresql://host:5432/database?user=name");
    }
    properties = parsed;
    schema = requireNonNullElse(PGProperty.CURRENT_SCHEMA.getOrDefault(properties), "skep");
    if (!PLAIN_NAME.matcher(schema).matches()) {
      throw INVALID_CATALOG_URL.of("currentSchema must be one name, of a to z, digits and _");
    }
    PGProperty.CURRENT_SCHEMA.set(properties, schema);
    // A rewritten batch does not tell which of its rows were new.
    PGProperty.REWRITE_BATCHED_INSERTS.set(properties, false);
  }

  String schema() {
    return schema;
  }

  Connection connect() throws SQLException {
    Connection connection = requireNonNull(new Driver().connect(server, properties));
    try {
      SqlDatabase.execute(connection, SESSION_SETTINGS);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** The URL without its parameters, among which may be a password. */
  @Override
  public String toString() {
    return server + " (skep.catalog.url)";
  }
}
