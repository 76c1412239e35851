package dev.skep.core.secret;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.core.setting.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
  private final Secrets secrets =
      new Settings(
              Map.of(
                  "hive.conf.hidden.list", "site.pin",
                  "site.pin.first", "12345678",
                  "fs.s3a.secret.key", "wJalr/K7MDENG",
                  "my.password", "the",
                  "skep.catalog.url", "jdbc:postgresql://db/skep?user=ann&password=opensesame"))
          .secrets();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SET fs.s3a.access.key = two words; SELECT 1 | SET fs.s3a.access.key = <hidden>; SELECT 1
          set hivevar:api_token=a\\;b                 | set hivevar:api_token=<hidden>
          SET site.pin.second=1                       | SET site.pin.second=<hidden>
          SET url=jdbc:x://h?password=a&ssl=true      | SET url=jdbc:x://h?password=<hidden>&ssl=true
          s3a://AKIA:a/b+c@logs/x                     | s3a://AKIA:<hidden>@logs/x
          dfs -Dfs.s3a.secret.key=a -ls               | dfs -Dfs.s3a.secret.key=<hidden> -ls
          ('a'='b', 'db.password' = 'it\\'s')         | ('a'='b', 'db.password' = '<hidden>')
          Unknown host wJalr/K7MDENG                  | Unknown host <hidden>
          opensesame or 12345678 is the answer        | <hidden> or <hidden> is the answer
          """)
  void redacts(String text, String shown) {
    assertThat(secrets.redact(text)).isEqualTo(shown);
    assertThat(secrets.mask(text)).hasSameSizeAs(text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hdfs://namenode:8020/user/ann@EXAMPLE.COM",
        "jdbc:hive2://host:10000;principal=hive/host@EXAMPLE.COM",
        "abfs://container@account.dfs.core.windows.net/x",
        "SELECT * FROM a JOIN b ON a.token=b.token",
        "SET fs.s3a.aws.credentials.provider=com.example.Keys",
        "SET env:PWD=/home"
      })
  void leavesAlone(String text) {
    assertThat(secrets.redact(text)).isEqualTo(text);
  }

  @Test
  void masksLineByLine() {
    assertThat(secrets.mask("SET private.key=ab\ncd")).isEqualTo("SET private.key=**\n**");
  }

  @Test
  void readsLongValues() {
    String value = "a\\'".repeat(100_000);
    assertThat(secrets.redact("'password'='" + value + "'")).isEqualTo("'password'='<hidden>'");
  }
}
