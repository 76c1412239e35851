package dev.skep.storage.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.core.setting.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathResolverTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "skep:///, /warehouse/ods/, skep:/warehouse/ods",
    "skep:///, out, skep:/user/ann/out",
    "skep:///, /../../etc/passwd, skep:/etc/passwd",
    "skep:///, ../../../../x, skep:/x",
    "skep:///, /t/ts=10:30/a%2Fb, skep:/t/ts=10:30/a%2Fb",
    "skep:///, file:///data//x, file:/data/x",
    "skep:///, hdfs:///x, skep:/x",
    "skep:///, hdfs://ns1/x/../../y, skep:/y",
    "skep:///, s3a://logs/raw/x, file:/mnt/raw/x",
    "skep:///, s3a://logs/rawer, s3a://logs/rawer",
    "file:///, /data, file:/data",
    "file:///, out, file:/work/out",
    "hdfs://ns1, out, skep:/user/ann/out",
    "hdfs://other:8020, hdfs:///x, hdfs://other:8020/x"
  })
  void resolves(String defaultFileSystem, String written, String expected) {
    Settings settings =
        new Settings(
            Map.of(
                "fs.defaultFS",
                defaultFileSystem,
                "skep.fs.mounts",
                "hdfs://ns1=/, s3a://logs/raw=file:/mnt/raw"));
    assertThat(new PathResolver(settings, Path.of("/work"), "ann").resolve(written))
        .hasToString(expected);
  }

  @Test
  void refusesWhatCannotBeLocal() {
    PathResolver paths = new PathResolver(Settings.DEFAULTS, folder, "ann");
    assertThatThrownBy(() -> paths.resolveLocal("hdfs://ns1/x"))
        .hasMessageContaining("a local path must have no scheme");
    assertThatThrownBy(() -> paths.resolveLocal("file://data/x"))
        .hasMessageContaining("it names the host 'data'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "*|.hidden a b*c",
        "*/?.txt|a/1.txt a/2.txt",
        "a/[^1].*|a/2.txt",
        "a/[0-1]*|a/1.txt",
        "{a/{1,3}.txt,.hidden}|.hidden a/1.txt",
        "b\\*c|b*c"
      })
  void globs(String pattern, String expected) throws IOException {
    FileSystem files = new FileSystems(folder);
    Location root = Location.parse("skep:/");
    for (String name : List.of("a/1.txt", "a/2.txt", ".hidden", "b*c")) {
      files.create(root.child(name)).close();
    }
    assertThat(files.glob(root.child(pattern)))
        .map(match -> root.relativize(match.location()))
        .containsExactly(expected.split(" "));
  }
}
