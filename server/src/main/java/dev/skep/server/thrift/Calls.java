package dev.skep.server.thrift;

import static dev.skep.core.error.ErrorCode.NOT_SUPPORTED;
import static dev.skep.server.thrift.ThriftSettings.FETCH_SIZE;
import static dev.skep.server.thrift.ThriftSettings.LONG_POLL;
import static java.util.Objects.requireNonNullElse;
import static org.apache.thrift.TApplicationException.UNKNOWN_METHOD;

import dev.skep.server.Operation;
import dev.skep.server.Server;
import dev.skep.server.ServerSession;
import dev.skep.server.Status;
import dev.skep.session.Failures;
import dev.skep.session.Session;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TCancelDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCancelOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationResp;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionResp;
import org.apache.hive.service.rpc.thrift.TDownloadDataReq;
import org.apache.hive.service.rpc.thrift.TDownloadDataResp;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetCatalogsReq;
import org.apache.hive.service.rpc.thrift.TGetCatalogsResp;
import org.apache.hive.service.rpc.thrift.TGetColumnsReq;
import org.apache.hive.service.rpc.thrift.TGetColumnsResp;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceReq;
import org.apache.hive.service.rpc.thrift.TGetCrossReferenceResp;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TGetDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TGetFunctionsReq;
import org.apache.hive.service.rpc.thrift.TGetFunctionsResp;
import org.apache.hive.service.rpc.thrift.TGetInfoReq;
import org.apache.hive.service.rpc.thrift.TGetInfoResp;
import org.apache.hive.service.rpc.thrift.TGetInfoValue;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysReq;
import org.apache.hive.service.rpc.thrift.TGetPrimaryKeysResp;
import org.apache.hive.service.rpc.thrift.TGetQueryIdReq;
import org.apache.hive.service.rpc.thrift.TGetQueryIdResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TGetSchemasReq;
import org.apache.hive.service.rpc.thrift.TGetSchemasResp;
import org.apache.hive.service.rpc.thrift.TGetTableTypesReq;
import org.apache.hive.service.rpc.thrift.TGetTableTypesResp;
import org.apache.hive.service.rpc.thrift.TGetTablesReq;
import org.apache.hive.service.rpc.thrift.TGetTablesResp;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoReq;
import org.apache.hive.service.rpc.thrift.TGetTypeInfoResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TOperationType;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenReq;
import org.apache.hive.service.rpc.thrift.TRenewDelegationTokenResp;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TSetClientInfoReq;
import org.apache.hive.service.rpc.thrift.TSetClientInfoResp;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TUploadDataReq;
import org.apache.hive.service.rpc.thrift.TUploadDataResp;
import org.apache.thrift.TApplicationException;

/** The calls of HiveServer2's protocol, as one connection makes them. */
@SuppressWarnings("NullAway") // Thrift calls even a required field nullable.
final class Calls implements TCLIService.Iface {
  private static final TProtocolVersion NEWEST = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V11;

  private final Server server;
  private final Handles handles;
  private final Caller caller;

  Calls(Server server, Handles handles, Caller caller) {
    this.server = server;
    this.handles = handles;
    this.caller = caller;
  }

  @Override
  public TOpenSessionResp OpenSession(TOpenSessionReq request) {
    // PyHive insists on hearing the version that it sent.
    TProtocolVersion version = requireNonNullElse(request.getClient_protocol(), NEWEST);
    TOpenSessionResp reply =
        guarded(
            status -> new TOpenSessionResp(status, version),
            () -> {
              if (!caller.isLoggedIn()) {
                caller.logIn(request.getUsername(), request.getPassword());
              }
              ServerSession session =
                  caller.openSession(requireNonNullElse(request.getConfiguration(), Map.of()));
              TOpenSessionResp opened = new TOpenSessionResp(Statuses.success(), version);
              opened.setSessionHandle(handles.of(session, version));
              return opened;
            });
    // JDBC reads the map before it looks at the status.
    reply.setConfiguration(Map.of(FETCH_SIZE.key(), server.settings().get(FETCH_SIZE).toString()));
    return reply;
  }

  @Override
  public TCloseSessionResp CloseSession(TCloseSessionReq request) {
    return new TCloseSessionResp(attempt(() -> session(request.getSessionHandle()).close()));
  }

  @Override
  public TGetInfoResp GetInfo(TGetInfoReq request) {
    return guarded(
        status -> new TGetInfoResp(status, TGetInfoValue.stringValue("")),
        () ->
            new TGetInfoResp(
                Statuses.success(),
                session(request.getSessionHandle())
                    .inspect(session -> ServerInfo.of(request.getInfoType(), session))));
  }

  @Override
  public TSetClientInfoResp SetClientInfo(TSetClientInfoReq request) {
    return new TSetClientInfoResp(attempt(() -> session(request.getSessionHandle())));
  }

  @Override
  public TExecuteStatementResp ExecuteStatement(TExecuteStatementReq request) {
    return guarded(
        TExecuteStatementResp::new,
        () -> Statements.execute(session(request.getSessionHandle()), request));
  }

  @Override
  public TGetOperationStatusResp GetOperationStatus(TGetOperationStatusReq request) {
    return guarded(
        TGetOperationStatusResp::new,
        () -> {
          Operation operation = operation(request.getOperationHandle());
          Status status =
              operation.awaitRows(Statuses.HEAD_START, server.settings().get(LONG_POLL));
          return Statuses.of(operation, status, request.isGetProgressUpdate());
        });
  }

  @Override
  public TCancelOperationResp CancelOperation(TCancelOperationReq request) {
    return new TCancelOperationResp(
        attempt(
            () -> {
              Operation operation = operation(request.getOperationHandle());
              operation.cancel();
              // Clients expect the next status to say so.
              operation.await(server.settings().get(LONG_POLL));
            }));
  }

  /** Closing what has expired succeeds, or JDBC would fail the statement that comes next. */
  @Override
  public TCloseOperationResp CloseOperation(TCloseOperationReq request) {
    return new TCloseOperationResp(
        attempt(
            () ->
                handles
                    .findOperation(request.getOperationHandle(), caller.user())
                    .ifPresent(Operation::close)));
  }

  @Override
  public TGetResultSetMetadataResp GetResultSetMetadata(TGetResultSetMetadataReq request) {
    return guarded(
        TGetResultSetMetadataResp::new, () -> fetches(request.getOperationHandle()).schema());
  }

  @Override
  public TFetchResultsResp FetchResults(TFetchResultsReq request) {
    return guarded(
        TFetchResultsResp::new, () -> fetches(request.getOperationHandle()).fetch(request));
  }

  @Override
  public TGetQueryIdResp GetQueryId(TGetQueryIdReq request) {
    return guarded(
        _ -> new TGetQueryIdResp(""),
        () -> new TGetQueryIdResp(operation(request.getOperationHandle()).id().toString()));
  }

  @Override
  public TGetTypeInfoResp GetTypeInfo(TGetTypeInfoReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_TYPE_INFO,
        _ -> Listings.typeInfo(),
        TGetTypeInfoResp::new,
        TGetTypeInfoResp::setOperationHandle);
  }

  @Override
  public TGetCatalogsResp GetCatalogs(TGetCatalogsReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_CATALOGS,
        _ -> Listings.catalogs(),
        TGetCatalogsResp::new,
        TGetCatalogsResp::setOperationHandle);
  }

  @Override
  public TGetSchemasResp GetSchemas(TGetSchemasReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_SCHEMAS,
        session -> Listings.schemas(session.catalog(), request),
        TGetSchemasResp::new,
        TGetSchemasResp::setOperationHandle);
  }

  @Override
  public TGetTablesResp GetTables(TGetTablesReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_TABLES,
        session -> Listings.tables(session.catalog(), request),
        TGetTablesResp::new,
        TGetTablesResp::setOperationHandle);
  }

  @Override
  public TGetTableTypesResp GetTableTypes(TGetTableTypesReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_TABLE_TYPES,
        _ -> Listings.tableTypes(),
        TGetTableTypesResp::new,
        TGetTableTypesResp::setOperationHandle);
  }

  @Override
  public TGetColumnsResp GetColumns(TGetColumnsReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_COLUMNS,
        session -> Listings.columns(session.catalog(), request),
        TGetColumnsResp::new,
        TGetColumnsResp::setOperationHandle);
  }

  @Override
  public TGetFunctionsResp GetFunctions(TGetFunctionsReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.GET_FUNCTIONS,
        session -> Listings.functions(session, request),
        TGetFunctionsResp::new,
        TGetFunctionsResp::setOperationHandle);
  }

  @Override
  public TGetPrimaryKeysResp GetPrimaryKeys(TGetPrimaryKeysReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.UNKNOWN,
        session -> KeyListings.primaryKeys(session.catalog(), request),
        TGetPrimaryKeysResp::new,
        TGetPrimaryKeysResp::setOperationHandle);
  }

  @Override
  public TGetCrossReferenceResp GetCrossReference(TGetCrossReferenceReq request) {
    return list(
        request.getSessionHandle(),
        TOperationType.UNKNOWN,
        session -> KeyListings.crossReference(session.catalog(), request),
        TGetCrossReferenceResp::new,
        TGetCrossReferenceResp::setOperationHandle);
  }

  @Override
  public TGetDelegationTokenResp GetDelegationToken(TGetDelegationTokenReq request) {
    return new TGetDelegationTokenResp(Statuses.refusal(NOT_SUPPORTED.of("delegation tokens")));
  }

  @Override
  public TCancelDelegationTokenResp CancelDelegationToken(TCancelDelegationTokenReq request) {
    return new TCancelDelegationTokenResp(Statuses.refusal(NOT_SUPPORTED.of("delegation tokens")));
  }

  @Override
  public TRenewDelegationTokenResp RenewDelegationToken(TRenewDelegationTokenReq request) {
    return new TRenewDelegationTokenResp(Statuses.refusal(NOT_SUPPORTED.of("delegation tokens")));
  }

  @Override
  public TUploadDataResp UploadData(TUploadDataReq request) throws TApplicationException {
    throw new TApplicationException(UNKNOWN_METHOD, NOT_SUPPORTED.of("UploadData").getMessage());
  }

  @Override
  public TDownloadDataResp DownloadData(TDownloadDataReq request) throws TApplicationException {
    throw new TApplicationException(UNKNOWN_METHOD, NOT_SUPPORTED.of("DownloadData").getMessage());
  }

  private ServerSession session(TSessionHandle handle) {
    return handles.session(handle, caller.user());
  }

  private Operation operation(TOperationHandle handle) {
    return handles.operation(handle, caller.user());
  }

  private Fetches fetches(TOperationHandle handle) {
    Operation operation = operation(handle);
    return new Fetches(operation, handles.cursor(operation), handles.version(operation.session()));
  }

  private <R> R list(
      TSessionHandle handle,
      TOperationType type,
      Function<Session, Listing> lister,
      Function<TStatus, R> newReply,
      BiConsumer<R, TOperationHandle> setHandle) {
    return guarded(
        newReply,
        () -> {
          ServerSession session = session(handle);
          Listing listing = session.inspect(lister);
          R reply = newReply.apply(Statuses.success());
          setHandle.accept(
              reply, Handles.of(session.answer(listing.columns(), listing.rows()), type));
          return reply;
        });
  }

  private static TStatus attempt(Runnable work) {
    return guarded(
        status -> status,
        () -> {
          work.run();
          return Statuses.success();
        });
  }

  /** The protocol reports a failure in the reply's status, and has no exceptions. */
  private static <R> R guarded(Function<TStatus, R> failed, Supplier<R> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      return failed.apply(Statuses.refusal(Failures.of(e)));
    }
  }
}
