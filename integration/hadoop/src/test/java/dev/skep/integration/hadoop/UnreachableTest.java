package dev.skep.integration.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.Notices;
import dev.skep.integration.support.Loopback;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Hadoop's own retries would take minutes. */
@Timeout(30)
class UnreachableTest {
  private final int port = Loopback.freePort();
  private final String server = Loopback.HOST + ":" + port;
  @AutoClose private Session session;

  @BeforeEach
  void open(@TempDir Path folder) {
    session =
        new Session(new Environment("ann", S3Server.VARIABLES, folder, folder, Clock.systemUTC()));
  }

  @Test
  void namesTheNameNode() {
    session.execute("SET fs.defaultFS=hdfs://" + server);

    assertThatThrownBy(() -> session.execute("CREATE TABLE t (a INT)"))
        .hasMessageContainingAll(
            "Cannot reach hdfs://" + server, "Connection refused", "fs.defaultFS");
    assertThat(session.execute("SHOW TABLES").lines()).isEmpty();
  }

  @Test
  void namesTheEndpoint() {
    S3Server.settings(port).forEach((key, value) -> session.configure(key, value, Notices.IGNORED));

    assertThatThrownBy(() -> session.execute("dfs -ls s3a://lake/"))
        .hasMessageContainingAll("Cannot reach s3a://lake", server, "fs.s3a.endpoint");
  }

  @Test
  void namesTheMissingConnector() {
    session.execute("SET fs.other.impl=com.example.OtherFileSystem");

    assertThatThrownBy(() -> session.execute("dfs -ls other:///"))
        .hasMessageContaining("Hadoop's connector for other: is missing");
  }
}
