package dev.skep.integration.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class S3Test extends StorageContract<S3Server> {
  @Override
  S3Server start(Path data) throws IOException {
    return new S3Server(data);
  }

  @Test
  void takesEverySchemeForTheSameBucket() throws IOException {
    server.write("/schemes/outer/inner/file", "1\n");
    sql(
        """
        CREATE TABLE outside (a INT) LOCATION 's3n://lake/schemes/outer';
        CREATE TABLE inside (a INT) LOCATION 's3://lake/schemes/outer/inner'""");

    assertThat(sql("SELECT * FROM inside")).containsExactly("1");
    assertThatThrownBy(() -> sql("TRUNCATE TABLE outside"))
        .hasMessageContaining("it holds the folder of the table default.inside");
  }

  @Test
  void uploadsAndCopiesLargeFilesInParts() {
    try (Session session = open("home", Map.of())) {
      session.execute(
          """
          SET fs.s3a.multipart.size=5M;
          SET fs.s3a.multipart.threshold=5M;
          CREATE TABLE wide AS SELECT repeat('x', 6000000) AS text""");

      assertThat(session.execute("SELECT length(text) FROM wide").lines())
          .containsExactly("6000000");
    }
  }

  @Test
  void reportsWrongKeysWithoutShowingThem() {
    try (Session session = open("home", Map.of())) {
      session.execute("SET fs.s3a.secret.key=notTheSecretKey");

      assertThatThrownBy(() -> session.execute("dfs -ls /anything"))
          .hasMessageContaining("Permission denied. Check fs.s3a.access.key")
          .hasMessageNotContaining("notTheSecretKey");
    }
  }

  @Test
  void reportsMissingBucket() {
    assertThatThrownBy(() -> sql("CREATE EXTERNAL TABLE lost (a INT) LOCATION 's3a://nowhere/t'"))
        .hasMessageContaining("The bucket does not exist");
  }
}
