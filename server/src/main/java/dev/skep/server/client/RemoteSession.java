package dev.skep.server.client;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import dev.skep.core.setting.Settings;
import dev.skep.server.OwnerPassword;
import dev.skep.server.Server;
import dev.skep.server.thrift.HiveServer;
import dev.skep.session.Environment;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetColumnsResp;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TGetTablesResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TTransport;
import org.jspecify.annotations.Nullable;

/** A session on Skep's server or on Hive's, for one thread. Failures are {@link RemoteFailure}s. */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
public final class RemoteSession implements AutoCloseable {
  private final TCLIService.Iface service;
  private final Runnable disconnect;
  private final TSessionHandle handle;

  /** One call of the protocol. */
  interface Call<R> {
    R on(TCLIService.Iface service) throws TException;
  }

  private RemoteSession(TCLIService.Iface service, Runnable disconnect, TOpenSessionReq request) {
    this.service = service;
    this.disconnect = disconnect;
    try {
      TOpenSessionResp reply = call(server -> server.OpenSession(request));
      check(reply.getStatus());
      handle = reply.getSessionHandle();
    } catch (RuntimeException e) {
      disconnect.run();
      throw e;
    }
  }

  /**
   * Connects. The user and the password default to those in the URL, and then to this process's
   * user and, for a loopback address only, the password file of the warehouse.
   *
   * @param site the settings for a URL with no host, which opens the warehouse in this process
   */
  public static RemoteSession open(
      JdbcUrl url,
      Optional<String> givenUser,
      Optional<String> givenPassword,
      Environment environment,
      Supplier<Settings> site) {
    TOpenSessionReq request = new TOpenSessionReq();
    request.setConfiguration(url.configuration());
    if (url.address().isEmpty()) {
      Server server = Server.embedded(environment, site.get());
      return new RemoteSession(HiveServer.embedded(server), server::close, request);
    }
    HostAndPort address = url.address().get();
    try {
      String user = givenUser.or(() -> url.option("user")).orElse(environment.user());
      Optional<String> password = givenPassword.or(() -> url.option("password"));
      if (password.isEmpty() && isLoopback(address)) {
        password = OwnerPassword.read(environment);
      }
      // Hive's SASL refuses an empty password even where it checks none.
      String secret = password.orElse("anonymous");
      request.setUsername(user);
      request.setPassword(secret);
      TTransport transport = new Transports(url, address, user, secret).open();
      return new RemoteSession(
          new TCLIService.Client(new TBinaryProtocol(transport)), transport::close, request);
    } catch (IOException | GeneralSecurityException | TException | IllegalArgumentException e) {
      throw RemoteFailure.ofConnection("Could not connect to " + address + ": " + reason(e));
    }
  }

  /** Starts one statement. */
  public RemoteOperation execute(String statement) {
    TExecuteStatementReq request = new TExecuteStatementReq(handle, statement);
    request.setRunAsync(true);
    TExecuteStatementResp reply = call(server -> server.ExecuteStatement(request));
    return operation(reply.getStatus(), reply.getOperationHandle());
  }

  /** Runs a statement with a small result, and gives its first column. */
  public List<String> lines(String statement) {
    try (RemoteOperation operation = execute(statement)) {
      operation.await(_ -> {});
      List<String> lines = new ArrayList<>();
      operation.forEachPage(rows -> rows.forEach(row -> lines.add(String.valueOf(row.getFirst()))));
      return lines;
    }
  }

  /** The tables that match the pattern, as JDBC lists them. */
  public RemoteOperation tables(String pattern) {
    TGetTablesReq request = new TGetTablesReq(handle);
    request.setTableName(pattern);
    TGetTablesResp reply = call(server -> server.GetTables(request));
    return operation(reply.getStatus(), reply.getOperationHandle());
  }

  /** The columns of the tables that match the pattern, as JDBC lists them. */
  public RemoteOperation columns(@Nullable String database, String pattern) {
    TGetColumnsReq request = new TGetColumnsReq(handle);
    request.setSchemaName(database);
    request.setTableName(pattern);
    TGetColumnsResp reply = call(server -> server.GetColumns(request));
    return operation(reply.getStatus(), reply.getOperationHandle());
  }

  @Override
  public void close() {
    try {
      service.CloseSession(new TCloseSessionReq(handle));
    } catch (TException _) {
      // The server ends a session whose connection has gone.
    } finally {
      disconnect.run();
    }
  }

  <R> R call(Call<R> call) {
    try {
      return call.on(service);
    } catch (TException e) {
      throw RemoteFailure.ofConnection("The call to the server failed: " + reason(e));
    }
  }

  static void check(TStatus status) {
    if (status.getStatusCode() != TStatusCode.SUCCESS_STATUS
        && status.getStatusCode() != TStatusCode.SUCCESS_WITH_INFO_STATUS) {
      throw new RemoteFailure(
          status.getErrorMessage(), status.getSqlState(), status.getErrorCode());
    }
  }

  private RemoteOperation operation(TStatus status, TOperationHandle operation) {
    check(status);
    return new RemoteOperation(this, operation);
  }

  private static boolean isLoopback(HostAndPort address) throws UnknownHostException {
    return Arrays.stream(InetAddress.getAllByName(address.getHost()))
        .allMatch(InetAddress::isLoopbackAddress);
  }

  private static String reason(Exception e) {
    Throwable cause = Throwables.getRootCause(e);
    return cause instanceof UnknownHostException
        ? "there is no such host"
        : String.valueOf(cause.getMessage()).replaceFirst("^Peer indicated failure: ", "");
  }
}
