package dev.skep.metastore.client;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Strings.nullToEmpty;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import com.google.common.primitives.Ints;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.setting.Settings;
import dev.skep.storage.backend.MetastoreProvider;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hive.metastore.api.NoSuchLockException;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore.Client;
import org.apache.hadoop.hive.metastore.api.UnknownDBException;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** A connection to the first metastore that answers, made on first use and again once it breaks. */
final class Connection implements AutoCloseable {
  static final ErrorCode METASTORE_UNREACHABLE =
      ErrorCode.execution(
          "METASTORE_UNREACHABLE", "Cannot reach the Hive metastore of hive.metastore.uris: %s");
  static final ErrorCode METASTORE_REFUSED =
      ErrorCode.execution("METASTORE_REFUSED", "The Hive metastore refused to %s: %s");

  private static final Duration GREETING_TIMEOUT = Duration.ofSeconds(5);
  private static final int DEFAULT_PORT = 9083;
  private static final List<String> UNSUPPORTED_SWITCHES =
      List.of("hive.metastore.sasl.enabled", "hive.metastore.use.SSL");

  /** One call that gives something. */
  interface Call<T> {
    T on(Client client) throws TException;
  }

  /** One call that changes something. */
  interface Change {
    void on(Client client) throws TException;
  }

  private record Link(String uri, Client client) {}

  private final Settings settings;
  private final String user;
  private final Set<String> unknownCalls = new HashSet<>();
  private @Nullable Link link;

  Connection(Settings settings, String user) {
    this.settings = settings;
    this.user = user;
  }

  /** What messages call the metastore. */
  String uris() {
    return settings.get(MetastoreProvider.URIS);
  }

  /**
   * Makes a call that may be made twice, as it is if the connection has broken.
   *
   * @param purpose the words after "refused to"
   */
  synchronized <T> T read(String purpose, Call<T> call) {
    return find(purpose, call).orElseThrow(() -> METASTORE_REFUSED.of(purpose, "it is gone"));
  }

  /** As {@link #read}, for something that need not exist. */
  synchronized <T> Optional<T> find(String purpose, Call<T> call) {
    boolean wasConnected = link != null;
    try {
      return Optional.of(call.on(link().client()));
    } catch (NoSuchObjectException | UnknownDBException | NoSuchLockException missing) {
      return Optional.empty();
    } catch (TTransportException | TProtocolException e) {
      SkepException failure = broken(e);
      if (wasConnected) {
        return find(purpose, call);
      }
      throw failure;
    } catch (TException e) {
      throw refused(purpose, e);
    }
  }

  /** As {@link #find}, for a call that older metastores lack. It gives nothing on those. */
  synchronized <T> Optional<T> findIfKnown(String purpose, Call<T> call) {
    try {
      return unknownCalls.contains(purpose) ? Optional.empty() : find(purpose, call);
    } catch (SkepException e) {
      if (!isUnknownCall(e.getCause())) {
        throw e;
      }
      unknownCalls.add(purpose);
      return Optional.empty();
    }
  }

  /** Makes a call once. After {@link #METASTORE_UNREACHABLE} it may or may not have had effect. */
  synchronized void change(String purpose, Change change) {
    try {
      change.on(link().client());
    } catch (TTransportException | TProtocolException e) {
      throw broken(e);
    } catch (TException e) {
      throw refused(purpose, e);
    }
  }

  @Override
  public synchronized void close() {
    if (link != null) {
      link.client().getInputProtocol().getTransport().close();
      link = null;
    }
  }

  private SkepException broken(TException cause) {
    String uri = requireNonNull(link).uri();
    close();
    return METASTORE_UNREACHABLE.of(uri + ": " + reason(cause)).causedBy(cause);
  }

  private static SkepException refused(String purpose, TException cause) {
    return METASTORE_REFUSED
        .of(purpose, isUnknownCall(cause) ? "it has no such call" : reason(cause))
        .causedBy(cause);
  }

  private static boolean isUnknownCall(@Nullable Throwable failure) {
    return failure instanceof TApplicationException refusal
        && refusal.getType() == TApplicationException.UNKNOWN_METHOD;
  }

  /** The metastore's messages may go on with a stack trace. */
  private static String reason(Exception failure) {
    Throwable cause = Throwables.getRootCause(failure);
    return cause instanceof UnknownHostException
        ? "unknown host"
        : nullToEmpty(cause.getMessage()).lines().findFirst().orElse("it closed the connection");
  }

  private Link link() {
    if (link == null) {
      link = connectToAny();
    }
    return link;
  }

  private Link connectToAny() {
    for (String key : UNSUPPORTED_SWITCHES) {
      if (settings.find(key).filter(value -> Boolean.parseBoolean(value.strip())).isPresent()) {
        throw ErrorCode.NOT_SUPPORTED.of("a Hive metastore with " + key + "=true");
      }
    }
    List<String> failures = new ArrayList<>();
    for (String uri : Splitter.on(',').trimResults().omitEmptyStrings().split(uris())) {
      try {
        return connect(uri);
      } catch (IOException | TException | IllegalArgumentException e) {
        failures.add(uri + ": " + reason(e));
      }
    }
    throw METASTORE_UNREACHABLE.of(String.join("; ", failures));
  }

  private Link connect(String uri) throws IOException, TException {
    checkArgument(uri.startsWith("thrift://"), "it is not like thrift://host:9083");
    HostAndPort address =
        HostAndPort.fromString(uri.substring("thrift://".length()).replace("/", ""))
            .withDefaultPort(DEFAULT_PORT);
    int patience = (int) GREETING_TIMEOUT.toMillis();
    Socket socket = new Socket();
    try {
      socket.connect(new InetSocketAddress(address.getHost(), address.getPort()), patience);
      socket.setKeepAlive(true);
      TSocket transport = new TSocket(socket);
      Client client = new Client(new TBinaryProtocol(transport, true, true));
      transport.setSocketTimeout(patience);
      // The metastore makes folders as this user. The answer also proves that it is a metastore.
      client.set_ugi(user, List.of());
      transport.setSocketTimeout(
          Ints.saturatedCast(settings.get(MetastoreProvider.TIMEOUT).toMillis()));
      return new Link(uri, client);
    } catch (IOException | TException e) {
      socket.close();
      throw e;
    }
  }
}
