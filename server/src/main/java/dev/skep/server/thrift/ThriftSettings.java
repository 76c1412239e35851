package dev.skep.server.thrift;

import static java.time.temporal.ChronoUnit.MILLIS;

import dev.skep.core.setting.Setting;
import dev.skep.server.Endpoint;
import dev.skep.server.ServerSettings;
import java.time.Duration;

/** The settings of HiveServer2's protocol. */
public final class ThriftSettings {
  /** Which ports are opened. Each of them takes every kind of client. */
  enum Transport {
    BINARY,
    HTTP,
    ALL
  }

  public static final Setting<String> HOST =
      Setting.ofString("hive.server2.thrift.bind.host", "localhost")
          .doc("The address on which the server listens.");
  public static final Setting<Integer> PORT =
      Endpoint.portSetting("hive.server2.thrift.port", 10000)
          .doc("The server's port, for binary and HTTP clients alike. 0 takes any free one.");
  static final Setting<Integer> HTTP_PORT =
      Endpoint.portSetting("hive.server2.thrift.http.port", 10001)
          .doc("The port that `hive.server2.transport.mode` opens for clients that expect it.");
  static final Setting<Transport> TRANSPORT =
      Setting.ofEnum("hive.server2.transport.mode", Transport.BINARY)
          .doc("`http` listens on the HTTP port in place of the usual one, and `all` on both.");
  static final Setting<Integer> MAX_CONNECTIONS =
      ServerSettings.positive("hive.server2.thrift.max.worker.threads", 500)
          .doc("Most connections to the server at once.");
  static final Setting<Integer> MAX_MESSAGE_BYTES =
      ServerSettings.positive("hive.server2.thrift.max.message.size", 16 << 20)
          .doc("Most bytes in one call to the server.");
  static final Setting<Integer> FETCH_SIZE =
      ServerSettings.positive("hive.server2.thrift.resultset.default.fetch.size", 10_000)
          .doc("How many rows JDBC clients ask for at a time, unless they choose.");
  static final Setting<Duration> LONG_POLL =
      Setting.ofDuration("hive.server2.long.polling.timeout", "500ms", MILLIS)
          .doc(
              "How long a call for a statement's status waits for its end. JDBC's cancel has to wait behind that call.");

  private ThriftSettings() {}
}
