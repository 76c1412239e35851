package dev.skep.server.thrift;

import static org.apache.hive.service.rpc.thrift.TGetInfoValue.lenValue;
import static org.apache.hive.service.rpc.thrift.TGetInfoValue.stringValue;

import dev.skep.core.error.ErrorCode;
import dev.skep.session.Session;
import dev.skep.syntax.Scripts;
import org.apache.hive.service.rpc.thrift.TGetInfoType;
import org.apache.hive.service.rpc.thrift.TGetInfoValue;

/** The answers of GetInfo. They are Hive's, since tools choose their dialect by them. */
final class ServerInfo {
  private static final int LONGEST_NAME = 128;

  private ServerInfo() {}

  static TGetInfoValue of(TGetInfoType type, Session session) {
    return switch (type) {
      case CLI_SERVER_NAME -> stringValue("Hive");
      case CLI_DBMS_NAME -> stringValue("Apache Hive");
      case CLI_DBMS_VER -> stringValue("4.0.1");
      case CLI_USER_NAME -> stringValue(session.environment().user());
      case CLI_ODBC_KEYWORDS -> stringValue(String.join(",", Scripts.keywords()));
      case CLI_MAX_COLUMN_NAME_LEN, CLI_MAX_SCHEMA_NAME_LEN, CLI_MAX_TABLE_NAME_LEN ->
          lenValue(LONGEST_NAME);
      default -> throw ErrorCode.NOT_SUPPORTED.of("GetInfo for " + type);
    };
  }
}
