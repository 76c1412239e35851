package dev.skep.hbase;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import dev.skep.core.error.SkepException;
import dev.skep.core.part.ContextLoader;
import dev.skep.core.setting.Settings;
import dev.skep.storage.handler.StorageHandlers;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;

/**
 * An HBase cluster, as a statement's settings name it. A connection costs a second and many
 * threads, so all who have the same settings share one, which closes when it has been idle a while.
 */
final class Cluster {
  /** Work with a connection. */
  interface Use<T> {
    T with(Connection connection) throws IOException;
  }

  /** Keeps a connection open. */
  static final class Lease implements AutoCloseable {
    private final Shared shared;
    private final Connection connection;

    private Lease(Shared shared, Connection connection) {
      this.shared = shared;
      this.connection = connection;
    }

    Connection connection() {
      return connection;
    }

    @Override
    public void close() {
      shared.releaseLater();
    }
  }

  private static final Map<Map<String, String>, Shared> SHARED = new HashMap<>();

  private static final class Shared {
    private final Map<String, String> properties;
    private final CompletableFuture<Connection> connection;
    private int users;

    Shared(Map<String, String> properties, Configuration configuration) {
      this.properties = properties;
      connection = inBackground(() -> ConnectionFactory.createConnection(configuration));
    }

    void releaseLater() {
      CompletableFuture.delayedExecutor(1, MINUTES).execute(this::release);
    }

    private void release() {
      synchronized (SHARED) {
        if (--users > 0) {
          return;
        }
        SHARED.remove(properties, this);
      }
      var _ = connection.thenCompose(open -> inBackground(() -> closed(open)));
    }
  }

  private final Map<String, String> properties = new HashMap<>();
  private final int timeout;

  Cluster(Settings settings) {
    // HBase's own default tries for minutes to read the cluster's id, and then goes on without it.
    properties.put("zookeeper.recovery.retry", "3");
    properties.put(HConstants.ZOOKEEPER_QUORUM, settings.get(StorageHandlers.HBASE_QUORUM));
    properties.putAll(Maps.filterKeys(settings.values(), StorageHandlers::isForHBase));
    timeout = settings.get(StorageHandlers.HBASE_TIMEOUT);
  }

  Configuration configuration() {
    try (ContextLoader _ = new ContextLoader(Cluster.class)) {
      Configuration configuration = HBaseConfiguration.create();
      properties.forEach(configuration::set);
      return configuration;
    }
  }

  Lease lease() {
    Shared shared;
    synchronized (SHARED) {
      shared = SHARED.get(properties);
      if (shared == null || shared.connection.isCompletedExceptionally()) {
        shared = new Shared(properties, configuration());
        SHARED.put(properties, shared);
      }
      shared.users++;
    }
    try {
      return new Lease(shared, await(shared.connection));
    } catch (SkepException e) {
      shared.releaseLater();
      throw e;
    }
  }

  /** Does work that may take as long as HBase's own settings allow. */
  <T> T call(Use<T> use) throws IOException {
    try (ContextLoader _ = new ContextLoader(Cluster.class);
        Lease lease = lease()) {
      return use.with(lease.connection());
    }
  }

  /** Asks a quick question. HBase's client would retry for many minutes if nobody answers. */
  <T> T ask(Use<T> question) {
    try (Lease lease = lease()) {
      return await(inBackground(() -> question.with(lease.connection())));
    }
  }

  @Override
  public String toString() {
    String quorum = requireNonNull(properties.get(HConstants.ZOOKEEPER_QUORUM));
    return quorum.contains(":")
        ? quorum
        : quorum + ", port " + properties.getOrDefault(HConstants.ZOOKEEPER_CLIENT_PORT, "2181");
  }

  /** The first line of what went wrong at bottom. The others are a server's stack trace. */
  static String describe(Throwable failure) {
    Throwable cause = Throwables.getRootCause(failure);
    String kind = cause.getClass().getSimpleName();
    String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    return message.contains(kind) ? message : kind + ": " + message;
  }

  private <T> T await(CompletableFuture<T> answer) {
    try {
      return answer.get(timeout, SECONDS);
    } catch (TimeoutException e) {
      throw HBaseErrors.HBASE_UNREACHABLE
          .of(this, "no answer within skep.hbase.timeout (" + timeout + " s)")
          .causedBy(e);
    } catch (ExecutionException e) {
      throw HBaseErrors.HBASE_UNREACHABLE.of(this, describe(e)).causedBy(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw HBaseErrors.HBASE_UNREACHABLE.of(this, "the wait was cancelled").causedBy(e);
    }
  }

  private static <T> CompletableFuture<T> inBackground(Callable<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread.ofPlatform()
        .daemon()
        .name("skep-hbase")
        .start(
            () -> {
              try (ContextLoader _ = new ContextLoader(Cluster.class)) {
                result.complete(work.call());
              } catch (Exception | LinkageError e) {
                result.completeExceptionally(e);
              }
            });
    return result;
  }

  private static boolean closed(Connection connection) throws IOException {
    connection.close();
    return true;
  }
}
