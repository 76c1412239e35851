package dev.skep.integration.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.integration.support.Loopback;
import dev.skep.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HdfsTest extends StorageContract<HdfsServer> {
  @Override
  HdfsServer start(Path data) throws IOException {
    return new HdfsServer(data);
  }

  @Test
  void showsAndChangesAttributes() throws IOException {
    server.write("/owned/file", "a\n");
    Files.writeString(folder.resolve("more.txt"), "b\n");
    sql(
        """
        dfs -appendToFile more.txt /owned/file;
        dfs -chmod 640 /owned/file;
        dfs -chown bob:sales /owned/file;
        dfs -setrep 2 /owned/file;
        dfs -touch -t 20240102:030405 /owned/file""");

    assertThat(sql("dfs -ls /owned/file"))
        .containsExactly("-rw-r-----   2 bob sales          4 2024-01-02 03:04 /owned/file");
    assertThat(sql("dfs -checksum /owned/file").getFirst()).contains("MD5-of-");
    assertThat(server.read("/owned/file")).isEqualTo("a\nb\n");
  }

  @Test
  void actsAsTheNamedUser() {
    sql("dfs -mkdir -p /teams/bob; dfs -chown bob /teams/bob");
    try (Session bob = open("bob", Map.of("HADOOP_USER_NAME", "bob"))) {
      bob.execute(
          """
          CREATE TABLE own (a INT) LOCATION '/teams/bob/own';
          INSERT INTO own VALUES (1);
          DROP TABLE own""");

      assertThat(bob.execute("SHOW TRASH").lines().getFirst()).contains("/teams/bob/.skep-trash-");
      assertThat(bob.execute("UNDROP TABLE own; SELECT * FROM own").lines()).containsExactly("1");
      assertThatThrownBy(() -> bob.execute("INSERT OVERWRITE DIRECTORY '/teams/x' SELECT 1"))
          .hasMessageContaining("Permission denied: user=bob, access=WRITE");
    }
  }

  @Test
  void findsTheLiveNameNodeOfANameService() throws IOException {
    server.write("/ha/file", "found\n");
    try (Session session = open("home", Map.of())) {
      session.execute(
          """
          SET dfs.nameservices=ns1;
          SET dfs.ha.namenodes.ns1=a,b;
          SET dfs.namenode.rpc-address.ns1.a=%s:%d;
          SET dfs.namenode.rpc-address.ns1.b=%s;
          SET dfs.client.failover.proxy.provider.ns1=org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider"""
              .formatted(
                  Loopback.HOST, Loopback.freePort(), server.address().replace("hdfs://", "")));

      assertThat(session.execute("dfs -cat hdfs://ns1/ha/file").lines()).containsExactly("found");
    }
  }

  @Test
  void movesFilesBetweenTheMountsOfAView() throws IOException {
    server.write("/mounted/in/file", "1\n");
    sql("dfs -mkdir /mounted/tables");
    try (Session session = open("view", Map.of())) {
      session.execute(
          """
          SET fs.viewfs.mounttable.all.link./in=%1$s/mounted/in;
          SET fs.viewfs.mounttable.all.link./tables=%1$s/mounted/tables;
          CREATE TABLE viewed (a INT) LOCATION 'viewfs://all/tables/viewed';
          LOAD DATA INPATH 'viewfs://all/in/file' INTO TABLE viewed;
          INSERT OVERWRITE TABLE viewed SELECT a + 1 FROM viewed"""
              .formatted(server.address()));

      assertThat(server.read("/mounted/tables/viewed/000000_0")).isEqualTo("2\n");
      assertThat(session.execute("UNDROP TABLE viewed; SELECT * FROM viewed").lines())
          .containsExactly("1");
    }
  }
}
