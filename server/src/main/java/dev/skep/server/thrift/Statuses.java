package dev.skep.server.thrift;

import dev.skep.catalog.CatalogErrors;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.server.Operation;
import dev.skep.server.State;
import dev.skep.server.Status;
import dev.skep.session.Failures;
import java.util.List;
import java.util.OptionalDouble;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TJobExecutionStatus;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.apache.hive.service.rpc.thrift.TProgressUpdateResp;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;

/** Outcomes and failures in the protocol's terms. */
final class Statuses {
  /**
   * A query with this many rows is called finished while the rest are still coming, so that a look
   * at the top of a large table does not wait for all of it. As in Hive, a later failure then comes
   * from a fetch.
   */
  static final int HEAD_START = 50_000;

  private Statuses() {}

  static TStatus success() {
    return new TStatus(TStatusCode.SUCCESS_STATUS);
  }

  /** A failure of the call itself, such as a handle that has expired. */
  static TStatus refusal(SkepException failure) {
    return error(failure, String.valueOf(failure.getMessage()));
  }

  /** A statement's failure, in the words of HiveServer2, on which clients match. */
  static TStatus failure(SkepException failure) {
    String stage = failure.code().stage() == ErrorCode.Stage.EXECUTION ? "processing" : "compiling";
    return error(
        failure,
        "Error while "
            + stage
            + " statement: "
            + (Failures.render(failure) + asWritten(failure)).stripTrailing());
  }

  /** SQLAlchemy's has_table looks for the name as it wrote it, and Hive 4 adds the database. */
  private static String asWritten(SkepException failure) {
    return failure
        .span()
        .filter(_ -> failure.code().equals(CatalogErrors.TABLE_NOT_FOUND))
        .map(Span::text)
        .filter(name -> !name.contains("."))
        .map(name -> "Table not found " + name)
        .orElse("");
  }

  static TGetOperationStatusResp of(Operation operation, Status status, boolean withProgress) {
    TOperationState state = state(operation, status.state());
    TGetOperationStatusResp reply = new TGetOperationStatusResp(success());
    reply.setOperationState(state);
    reply.setHasResultSet(operation.expectsRows());
    reply.setNumModifiedRows(operation.rowsWritten().orElse(0));
    reply.setOperationStarted(status.submitted().toEpochMilli());
    if (status.ended() != null) {
      reply.setOperationCompleted(status.ended().toEpochMilli());
    }
    if (status.failure() != null && status.state() != State.CANCELLED) {
      TStatus error = failure(status.failure());
      reply.setErrorMessage(error.getErrorMessage());
      reply.setSqlState(error.getSqlState());
      reply.setErrorCode(error.getErrorCode());
    }
    if (withProgress) {
      reply.setProgressUpdateResponse(progress(operation.progress(), status));
    }
    return reply;
  }

  private static TStatus error(SkepException failure, String message) {
    ErrorCode code = failure.code();
    TStatus status = new TStatus(TStatusCode.ERROR_STATUS);
    status.setErrorMessage(message);
    status.setSqlState(code.sqlState());
    status.setErrorCode(code.reportedNumber());
    return status;
  }

  private static TOperationState state(Operation operation, State state) {
    return switch (state) {
      case QUEUED -> TOperationState.PENDING_STATE;
      case RUNNING ->
          operation.result().filter(rows -> rows.count() >= HEAD_START).isPresent()
              ? TOperationState.FINISHED_STATE
              : TOperationState.RUNNING_STATE;
      case FINISHED -> TOperationState.FINISHED_STATE;
      case FAILED -> TOperationState.ERROR_STATE;
      case CANCELLED -> TOperationState.CANCELED_STATE;
      case TIMED_OUT -> TOperationState.TIMEDOUT_STATE;
    };
  }

  /** Beeline draws a table with the nine columns of Tez, and fails on fewer. */
  private static TProgressUpdateResp progress(OptionalDouble share, Status status) {
    return new TProgressUpdateResp(
        List.of(
            "VERTICES",
            "MODE",
            "STATUS",
            "TOTAL",
            "COMPLETED",
            "RUNNING",
            "PENDING",
            "FAILED",
            "KILLED"),
        List.of(),
        share.orElse(status.state() == State.FINISHED ? 1 : 0),
        share.isPresent() ? TJobExecutionStatus.IN_PROGRESS : TJobExecutionStatus.NOT_AVAILABLE,
        "INPUT READ",
        status.submitted().toEpochMilli());
  }
}
