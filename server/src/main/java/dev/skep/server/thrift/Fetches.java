package dev.skep.server.thrift;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.server.Operation;
import dev.skep.server.ResultRows;
import dev.skep.server.Status;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.jspecify.annotations.Nullable;

/** One client's reading of an operation's result and log. */
record Fetches(Operation operation, Handles.Cursor cursor, TProtocolVersion version) {
  private static final short LOG = 1;
  private static final List<Field> LOG_COLUMNS =
      List.of(new Field("operation_log", PrimitiveType.STRING));
  private static final int MOST_ROWS = 100_000;

  TGetResultSetMetadataResp schema() {
    Status status = operation.status();
    if (operation.result().isEmpty()) {
      status = awaitRows(1);
    }
    if (status.failure() != null) {
      return new TGetResultSetMetadataResp(Statuses.failure(status.failure()));
    }
    TGetResultSetMetadataResp reply = new TGetResultSetMetadataResp(Statuses.success());
    reply.setSchema(
        ColumnTypes.schema(operation.result().map(ResultRows::columns).orElse(List.of()), version));
    return reply;
  }

  TFetchResultsResp fetch(TFetchResultsReq request) {
    TFetchOrientation orientation = request.getOrientation();
    if (orientation != TFetchOrientation.FETCH_NEXT
        && orientation != TFetchOrientation.FETCH_FIRST) {
      throw ErrorCode.NOT_SUPPORTED.of("the orientation " + orientation);
    }
    boolean fromStart = orientation == TFetchOrientation.FETCH_FIRST;
    // Hive takes a size that is not positive for its default.
    int most = request.getMaxRows() > 0 ? Math.clamp(request.getMaxRows(), 1, MOST_ROWS) : 1000;
    return request.getFetchType() == LOG ? log(fromStart, most) : rows(fromStart, most);
  }

  /** Only the end gives an empty batch, since that is how PyHive and JDBC know it. */
  private TFetchResultsResp rows(boolean fromStart, int most) {
    synchronized (cursor) {
      long from = fromStart ? 0 : cursor.row;
      Status status = awaitRows(from + most);
      Optional<ResultRows> result = operation.result();
      if (result.isEmpty()) {
        // A failure may have come since, and has taken the rows with it.
        status = operation.status();
      }
      if (status.failure() != null) {
        return new TFetchResultsResp(Statuses.failure(status.failure()));
      }
      List<List<@Nullable Object>> rows = result.map(all -> all.read(from, most)).orElse(List.of());
      cursor.row = from + rows.size();
      return reply(
          result.map(ResultRows::columns).orElse(List.of()),
          rows,
          from,
          !status.state().isDone() || cursor.row < result.map(ResultRows::count).orElse(0L));
    }
  }

  private TFetchResultsResp log(boolean fromStart, int most) {
    synchronized (cursor) {
      int from = fromStart ? 0 : cursor.logLine;
      List<List<@Nullable Object>> rows = new ArrayList<>();
      operation.log(from).stream().limit(most).forEach(line -> rows.add(List.of(line)));
      cursor.logLine = from + rows.size();
      return reply(LOG_COLUMNS, rows, from, false);
    }
  }

  private Status awaitRows(long count) {
    return operation.awaitRows(count, ChronoUnit.FOREVER.getDuration());
  }

  private TFetchResultsResp reply(
      List<Field> columns, List<List<@Nullable Object>> rows, long from, boolean more) {
    TFetchResultsResp reply = new TFetchResultsResp(Statuses.success());
    reply.setResults(RowSets.of(columns, rows, from, version));
    reply.setHasMoreRows(more);
    return reply;
  }
}
