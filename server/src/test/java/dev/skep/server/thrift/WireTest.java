package dev.skep.server.thrift;

import static dev.skep.server.Fixture.waitUntil;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.skep.server.Fixture;
import dev.skep.server.Server;
import dev.skep.server.client.JdbcUrl;
import dev.skep.server.client.RemoteOperation;
import dev.skep.server.client.RemoteSession;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TRow;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TSocket;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
  private static final String OPEN_SESSION = "800100010000000b4f70656e53657373696f6e00000001";

  @TempDir static Path folder;
  private static Server server;
  private static HiveServer service;
  private static RemoteSession bystander;

  @BeforeAll
  static void start() {
    server = Fixture.start(folder, "hive.server2.thrift.max.message.size=500000");
    service = HiveServer.start(server);
    bystander = connect(service.url(), Optional.empty());
  }

  @AfterAll
  static void stop() {
    bystander.close();
    service.close();
    server.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ";auth=noSasl", ";transportMode=http"})
  void onePortTakesEveryTransportAndChecksPasswords(String options) {
    try (RemoteSession session = connect(service.url() + options, Optional.empty())) {
      assertThat(session.lines("SELECT current_user()")).containsExactly("ann");
    }
    assertThatThrownBy(() -> connect(service.url() + options, Optional.of("guess")))
        .hasMessageContaining("Wrong user name or password");
  }

  static Stream<byte[]> badInput() {
    byte[] noise = new byte[4096];
    new Random(1).nextBytes(noise);
    byte[] credentials = ("\0ann\0" + Fixture.password(server)).getBytes(UTF_8);
    byte[] login =
        Bytes.concat(
            hex("0100000005504c41494e05"), Ints.toByteArray(credentials.length), credentials);
    return Stream.of(
        noise,
        // A step of SASL, and then a frame, of 2 GB or of a negative length.
        hex("017fffffff"),
        Bytes.concat(login, hex("7fffffff")),
        Bytes.concat(login, hex("ffffffff")),
        Bytes.concat(login, hex("00001000"), noise),
        // The same for a method's name.
        hex("800100017fffffff"),
        hex("80010001ffffffff"),
        // A map of two thousand million settings, and structs within structs without end.
        hex(OPEN_SESSION + "0c00010d00040b0b7fffffff"),
        hex(OPEN_SESSION + "0c0009".repeat(200_000)),
        ("POST / HTTP/1.1\r\nX: " + "x".repeat(100_000)).getBytes(UTF_8));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("badInput")
  void aMalformedOrOversizedFrameCostsOnlyItsOwnConnection(byte[] input) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), service.port())) {
      socket.setSoTimeout(30_000);
      socket.getOutputStream().write(input);
      assertThat(socket.getInputStream().readAllBytes()).hasSizeLessThan(1000);
    } catch (SocketException _) {
      // The server has hung up with some of the input unread.
    }
    assertThat(bystander.lines("SELECT 1")).containsExactly("1");
  }

  @Test
  void aStatementPastTheLimitIsRefused() {
    assertThatThrownBy(() -> bystander.execute("SELECT '" + "x".repeat(600_000) + "'"))
        .hasMessageContaining("Length exceeded max allowed");
    assertThat(bystander.lines("SELECT 1")).containsExactly("1");
  }

  @Test
  void oneCallRunsOneStatement() {
    assertThatThrownBy(() -> bystander.lines("SELECT ''; DROP TABLE t; --'"))
        .hasMessageContaining("ParseException");
    assertThat(bystander.lines("SELECT ';';")).containsExactly(";");
    bystander.lines("SET list=a;b");
    assertThat(bystander.lines("SET list")).containsExactly("list=a;b");
  }

  @Test
  void anUnknownMethodKeepsTheConnection() throws TException {
    try (Raw raw = new Raw()) {
      TProtocol protocol = raw.client.getOutputProtocol();
      protocol.writeMessageBegin(new TMessage("GetLog", TMessageType.CALL, 7));
      protocol.writeFieldStop();
      protocol.getTransport().flush();
      assertThat(protocol.readMessageBegin().type).isEqualTo(TMessageType.EXCEPTION);
      assertThat(TApplicationException.readFrom(protocol).getType())
          .isEqualTo(TApplicationException.UNKNOWN_METHOD);
      assertThat(raw.open("ann", Fixture.password(server)).isSetSessionHandle()).isTrue();
    }
  }

  @Test
  void aRawClientWithNoPasswordIsToldWhatWorks() throws TException {
    try (Raw raw = new Raw()) {
      TOpenSessionResp reply = raw.open("ann", null);
      assertThat(reply.isSetSessionHandle()).isFalse();
      assertThat(reply.getConfiguration()).isNotNull();
      assertThat(reply.getStatus().getErrorMessage())
          .contains("auth=\"CUSTOM\"", "auth_mechanism=\"PLAIN\"");
    }
  }

  @Test
  void aHandleServesOnlyItsOwnUserAndEndsWithItsConnection()
      throws TException, InterruptedException {
    Fixture.addUser(server, "bob", "secret");
    TSessionHandle handle;
    try (Raw ann = new Raw();
        Raw bob = new Raw();
        Raw stranger = new Raw()) {
      handle = ann.open("ann", Fixture.password(server)).getSessionHandle();
      bob.open("bob", "secret");
      TExecuteStatementReq request = new TExecuteStatementReq(handle, "SELECT 1");
      TFetchResultsReq fetch = fetch(ann.client.ExecuteStatement(request).getOperationHandle());
      assertThat(bob.client.ExecuteStatement(request).getStatus().getErrorMessage())
          .startsWith("Invalid SessionHandle");
      assertThat(bob.client.FetchResults(fetch).getStatus().getErrorMessage())
          .startsWith("Invalid OperationHandle");
      assertThat(stranger.client.FetchResults(fetch).getStatus().getSqlState()).isEqualTo("28000");
    }
    ByteBuffer guid = handle.getSessionId().bufferForGuid();
    UUID id = new UUID(guid.getLong(), guid.getLong());
    waitUntil(() -> server.session(id).isEmpty());
  }

  @Test
  void aNewPasswordCutsOffResultsThatAreAlreadyThere() {
    Fixture.addUser(server, "di", "old");
    try (RemoteSession session = connect(service.url() + ";user=di", Optional.of("old"));
        RemoteOperation query = session.execute("SELECT 1")) {
      query.await(_ -> {});
      Fixture.setPassword(server, "di", "new");
      assertThatThrownBy(() -> query.forEachPage(_ -> {})).hasMessageContaining("Log in again");
    }
  }

  @Test
  void aUserWhoIsNoAdminConnectsAsAirflowDoesAndSeesOnlyWhatIsGranted() {
    Fixture.addUser(server, "eve", "secret");
    bystander.lines("CREATE TABLE hidden (a INT)");
    bystander.lines("CREATE TABLE shown (a INT)");
    bystander.lines("GRANT SELECT ON shown TO USER eve");
    String settings =
        "?airflow.ctx.dag_id=d;mapred.job.name=n;mapreduce.job.queuename=q;tez.queue.name=q"
            + ";hive.server2.thrift.resultset.default.fetch.size=100";
    try (RemoteSession eve =
            connect(service.url() + ";user=eve" + settings, Optional.of("secret"));
        RemoteOperation tables = eve.tables("%")) {
      tables.await(_ -> {});
      List<String> names = new ArrayList<>();
      tables.forEachPage(rows -> rows.forEach(row -> names.add(String.valueOf(row.get(2)))));
      assertThat(names).containsExactly("shown");
      assertThat(eve.lines("SELECT count(*) FROM shown")).containsExactly("0");
      assertThatThrownBy(() -> eve.lines("SELECT * FROM hidden")).hasMessageContaining("denied");
    }
    assertThatThrownBy(
            () -> connect(service.url() + ";user=eve?fs.defaultFS=file:///", Optional.of("secret")))
        .hasMessageContaining("admin");
  }

  @Test
  void onlyAnAdminMayActAsAnotherUser() {
    Fixture.addUser(server, "cy", "secret");
    try (RemoteSession session =
        connect(service.url() + ";hive.server2.proxy.user=cy", Optional.empty())) {
      assertThat(session.lines("SELECT current_user()")).containsExactly("cy");
    }
    assertThatThrownBy(
            () ->
                connect(
                    service.url() + ";user=cy;hive.server2.proxy.user=ann", Optional.of("secret")))
        .hasMessageContaining("Only an admin");
  }

  @Test
  void anOldClientGetsItsOwnVersionAndRowsOneByOne() throws TException {
    try (Raw raw = new Raw()) {
      TOpenSessionResp opened = raw.open("ann", Fixture.password(server));
      assertThat(opened.getServerProtocolVersion()).isEqualTo(Raw.VERSION);
      TOperationHandle operation =
          raw.client.ExecuteStatement(
                  new TExecuteStatementReq(
                      opened.getSessionHandle(), "SELECT 7, CAST(NULL AS INT)"))
              .getOperationHandle();
      TRow row = raw.client.FetchResults(fetch(operation)).getResults().getRows().getFirst();
      assertThat(row.getColVals().get(0).getI32Val().getValue()).isEqualTo(7);
      assertThat(row.getColVals().get(1).getI32Val().isSetValue()).isFalse();
    }
  }

  @Test
  void tlsProtectsEveryTransportFromAnUntrustedServer(@TempDir Path other) throws Exception {
    Path keys = other.resolve("keys.p12");
    List<String> keytool =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    keytool.addAll(
        List.of(
            "-genkeypair", "-keyalg", "EC", "-dname", "CN=localhost", "-storepass", "changeit"));
    keytool.addAll(List.of("-keystore", keys.toString()));
    assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();

    try (Server secure =
            Fixture.start(
                other,
                "hive.server2.use.SSL=true",
                "hive.server2.keystore.path=" + keys,
                "hive.server2.keystore.password=changeit");
        HiveServer tls = HiveServer.start(secure)) {
      Optional<String> password = Optional.of(Fixture.password(secure));
      assertThat(tls.examples()).allMatch(example -> example.matches(".*ssl=[tT]rue.*"));
      String trusting = ";sslTrustStore=" + keys + ";trustStorePassword=changeit";
      for (String url : List.of(tls.url(), tls.url() + ";transportMode=http")) {
        try (RemoteSession session = connect(url + trusting, password)) {
          assertThat(session.lines("SET hive.server2.keystore.password").getFirst())
              .doesNotContain("changeit");
        }
        assertThatThrownBy(() -> connect(url, password)).hasMessageContaining("certification path");
        assertThatThrownBy(
                () -> connect(url.replace("localhost", "127.0.0.1") + trusting, password))
            .hasMessageContaining("No subject alternative names");
      }
    }
  }

  private static final class Raw implements AutoCloseable {
    static final TProtocolVersion VERSION = TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V3;

    private final TSocket socket = new TSocket("localhost", service.port());
    private final TCLIService.Client client = new TCLIService.Client(new TBinaryProtocol(socket));

    Raw() throws TException {
      socket.open();
    }

    TOpenSessionResp open(String user, @Nullable String password) throws TException {
      TOpenSessionReq request = new TOpenSessionReq(VERSION);
      request.setUsername(user);
      request.setPassword(password);
      return client.OpenSession(request);
    }

    @Override
    public void close() {
      socket.close();
    }
  }

  private static TFetchResultsReq fetch(TOperationHandle operation) {
    return new TFetchResultsReq(operation, TFetchOrientation.FETCH_NEXT, 10);
  }

  private static RemoteSession connect(String url, Optional<String> password) {
    return RemoteSession.open(
        JdbcUrl.parse(url), Optional.empty(), password, server.environment(), server::settings);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
