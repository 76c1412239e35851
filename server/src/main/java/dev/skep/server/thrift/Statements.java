package dev.skep.server.thrift;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.server.Operation;
import dev.skep.server.ServerSession;
import dev.skep.server.Status;
import dev.skep.syntax.Scripts;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TOperationType;

/** ExecuteStatement. */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
final class Statements {
  private static final ErrorCode SEVERAL_STATEMENTS =
      ErrorCode.parse("SEVERAL_STATEMENTS", "One call takes one statement, and this is a second");

  private static final Pattern SET = Pattern.compile("(?i)\\s*set\\s");

  /** Short statements end within this, which spares clients that sleep between polls a wait. */
  private static final Duration FIRST_WAIT = Duration.ofMillis(100);

  private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private Statements() {}

  static TExecuteStatementResp execute(ServerSession session, TExecuteStatementReq request) {
    String text = withLiteralSemicolons(request.getStatement());
    // Hive refuses too, which keeps "'; DROP TABLE t; --" in a careless client's string harmless.
    List<Source> statements = Scripts.split("", text);
    if (statements.size() > 1) {
      return new TExecuteStatementResp(
          Statuses.failure(SEVERAL_STATEMENTS.at(Span.of(statements.get(1)))));
    }
    boolean behindAnother = session.isBusy();
    Operation operation =
        session.submit(
            text,
            Objects.requireNonNullElse(request.getConfOverlay(), Map.of()),
            Duration.ofSeconds(request.getQueryTimeout()));
    if (!behindAnother) {
      // The handle has to say whether there will be rows.
      operation.awaitParsed(FOREVER);
    }
    Status status =
        operation.awaitRows(Statuses.HEAD_START, request.isRunAsync() ? FIRST_WAIT : FOREVER);
    if (status.failure() != null) {
      operation.close();
      return new TExecuteStatementResp(Statuses.failure(status.failure()));
    }
    TExecuteStatementResp reply = new TExecuteStatementResp(Statuses.success());
    reply.setOperationHandle(Handles.of(operation, TOperationType.EXECUTE_STATEMENT));
    return reply;
  }

  /** HiveServer2 gives SET the whole text, so a semicolon inside it is part of the value. */
  private static String withLiteralSemicolons(String text) {
    return SET.matcher(text).lookingAt() ? text.replaceAll("(?<!\\\\);(?!\\s*$)", "\\\\;") : text;
  }
}
