package dev.skep.server.thrift;

import com.google.common.collect.MapMaker;
import dev.skep.core.error.ErrorCode;
import dev.skep.server.Operation;
import dev.skep.server.Server;
import dev.skep.server.ServerSession;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TSessionHandle;

/**
 * The names by which clients know sessions and operations, and what the protocol keeps about each.
 * Over HTTP a handle may come back on any connection, but only from the user to whom it was given.
 */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
final class Handles {
  // Connection pools and JDBC look for the first words.
  private static final ErrorCode INVALID_SESSION =
      ErrorCode.execution(
              "INVALID_SESSION",
              "Invalid SessionHandle: the session has been closed, or has expired")
          .withSqlState("08003");
  private static final ErrorCode INVALID_OPERATION =
      ErrorCode.execution(
          "INVALID_OPERATION",
          "Invalid OperationHandle: the operation has been closed, or has expired");

  private static final int ID_BYTES = 16;

  private final Server server;
  private final Map<ServerSession, TProtocolVersion> versions = new MapMaker().weakKeys().makeMap();
  private final Map<Operation, Cursor> cursors = new MapMaker().weakKeys().makeMap();

  /** How far a client has read. Whoever moves it holds its monitor. */
  static final class Cursor {
    long row;
    int logLine;
  }

  Handles(Server server) {
    this.server = server;
  }

  TSessionHandle of(ServerSession session, TProtocolVersion version) {
    versions.put(session, version);
    return new TSessionHandle(identifier(session.id()));
  }

  static TOperationHandle of(Operation operation, TOperationType type) {
    return new TOperationHandle(identifier(operation.id()), type, operation.expectsRows());
  }

  ServerSession session(TSessionHandle handle, String caller) {
    return id(handle.getSessionId())
        .flatMap(server::session)
        .filter(session -> isFor(caller, session))
        .orElseThrow(INVALID_SESSION::of);
  }

  Optional<Operation> findOperation(TOperationHandle handle, String caller) {
    return id(handle.getOperationId())
        .flatMap(server::operation)
        .filter(operation -> isFor(caller, operation.session()));
  }

  Operation operation(TOperationHandle handle, String caller) {
    return findOperation(handle, caller).orElseThrow(INVALID_OPERATION::of);
  }

  TProtocolVersion version(ServerSession session) {
    return Optional.ofNullable(versions.get(session)).orElseThrow(INVALID_SESSION::of);
  }

  Cursor cursor(Operation operation) {
    return cursors.computeIfAbsent(operation, _ -> new Cursor());
  }

  private static boolean isFor(String caller, ServerSession session) {
    return session.opener().equals(caller);
  }

  /** The secret half stays empty: the login, and not knowledge of the handle, gives access. */
  private static THandleIdentifier identifier(UUID id) {
    ByteBuffer guid =
        ByteBuffer.allocate(ID_BYTES)
            .putLong(id.getMostSignificantBits())
            .putLong(id.getLeastSignificantBits());
    return new THandleIdentifier(guid.flip(), ByteBuffer.allocate(ID_BYTES));
  }

  private static Optional<UUID> id(THandleIdentifier identifier) {
    ByteBuffer guid = identifier.bufferForGuid();
    return guid.remaining() == ID_BYTES
        ? Optional.of(new UUID(guid.getLong(), guid.getLong()))
        : Optional.empty();
  }
}
