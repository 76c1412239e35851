package dev.skep.server.client;

import dev.skep.core.type.Field;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TJobExecutionStatus;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;
import org.jspecify.annotations.Nullable;

/** A statement on a server. Only {@link #cancel} and {@link #progress} are for other threads. */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
public final class RemoteOperation implements AutoCloseable {
  private static final short ROWS = 0;
  private static final short LOG = 1;

  /** As many as a batch holds. */
  private static final int FETCH_SIZE = 2048;

  private final RemoteSession session;
  private final TOperationHandle handle;
  private List<Field> columns = List.of();
  private long rowsWritten;
  private volatile OptionalDouble progress = OptionalDouble.empty();
  private volatile boolean cancelled;

  RemoteOperation(RemoteSession session, TOperationHandle handle) {
    this.session = session;
    this.handle = handle;
  }

  /** Waits for it to finish, and hands on its log meanwhile. An interrupt cancels it. */
  public void await(Consumer<String> log) {
    TGetOperationStatusReq request = new TGetOperationStatusReq(handle);
    request.setGetProgressUpdate(true);
    TGetOperationStatusResp status;
    do {
      if (isCancelled()) {
        session.call(server -> server.CancelOperation(new TCancelOperationReq(handle)));
      }
      status = session.call(server -> server.GetOperationStatus(request));
      RemoteSession.check(status.getStatus());
      progress = share(status.getProgressUpdateResponse());
      readLog(log);
    } while (!hasFinished(status));
    rowsWritten = status.getNumModifiedRows();
    if (status.isSetHasResultSet() ? status.isHasResultSet() : handle.isHasResultSet()) {
      TGetResultSetMetadataResp reply =
          session.call(server -> server.GetResultSetMetadata(new TGetResultSetMetadataReq(handle)));
      RemoteSession.check(reply.getStatus());
      columns = WireRows.columns(reply.getSchema());
    }
  }

  /**
   * Empty if it has no result. Of what travels as text, all but decimals and timestamps is a STRING
   * here.
   */
  public List<Field> columns() {
    return columns;
  }

  public long rowsWritten() {
    return rowsWritten;
  }

  /**
   * Hands on its rows, a few at a time, with the values that {@link dev.skep.core.type.Kind} names.
   */
  public void forEachPage(Consumer<List<List<@Nullable Object>>> consumer) {
    while (!isCancelled()) {
      TFetchResultsResp reply = fetch(ROWS);
      RemoteSession.check(reply.getStatus());
      List<List<@Nullable Object>> rows = WireRows.rows(reply.getResults(), columns);
      if (rows.isEmpty()) {
        return;
      }
      consumer.accept(rows);
    }
    throw cancellation();
  }

  /** Hands on the lines of its log that are new. A server may keep no logs. */
  public void readLog(Consumer<String> log) {
    for (List<String> lines = WireRows.lines(fetch(LOG).getResults());
        !lines.isEmpty();
        lines = WireRows.lines(fetch(LOG).getResults())) {
      lines.forEach(log);
    }
  }

  public OptionalDouble progress() {
    return progress;
  }

  public void cancel() {
    cancelled = true;
  }

  @Override
  public void close() {
    session.call(server -> server.CloseOperation(new TCloseOperationReq(handle)));
  }

  private boolean isCancelled() {
    return cancelled || Thread.currentThread().isInterrupted();
  }

  private TFetchResultsResp fetch(short type) {
    TFetchResultsReq request =
        new TFetchResultsReq(handle, TFetchOrientation.FETCH_NEXT, FETCH_SIZE);
    request.setFetchType(type);
    return session.call(server -> server.FetchResults(request));
  }

  private static boolean hasFinished(TGetOperationStatusResp status) {
    return switch (status.getOperationState()) {
      case INITIALIZED_STATE, PENDING_STATE, RUNNING_STATE -> false;
      case FINISHED_STATE -> true;
      case CANCELED_STATE, CLOSED_STATE -> throw cancellation();
      case TIMEDOUT_STATE -> throw new RemoteFailure("Query timed out", "HYT00", 1);
      case ERROR_STATE, UKNOWN_STATE ->
          throw new RemoteFailure(
              status.getErrorMessage(), status.getSqlState(), status.getErrorCode());
    };
  }

  private static RemoteFailure cancellation() {
    return new RemoteFailure("Query was cancelled.", "01000", 0);
  }

  private static OptionalDouble share(@Nullable TProgressUpdateResp update) {
    return update == null || update.getStatus() == TJobExecutionStatus.NOT_AVAILABLE
        ? OptionalDouble.empty()
        : OptionalDouble.of(update.getProgressedPercentage());
  }
}
