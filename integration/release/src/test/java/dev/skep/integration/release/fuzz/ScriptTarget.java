package dev.skep.integration.release.fuzz;

import static com.google.common.base.Verify.verify;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.Source;
import dev.skep.syntax.Scripts;
import java.util.List;
import java.util.stream.Stream;

/** Splitting never fails, and each statement stands where it says that it does. */
final class ScriptTarget implements FuzzTarget {
  @Override
  public List<byte[]> seeds() {
    return Stream.of(
            "SELECT 'a;b', \"c\\\";\", `d;``` FROM t; -- e;\nSELECT 2",
            "\uFEFFSET a=b\\;c;\r\n!echo 'x;y';\ndfs -ls /*;\nsource a.hql;quit;",
            "/* ; */ SELECT /*+ MAPJOIN(a) */ ${hivevar:x};;\nADD JAR a.jar; LIST FILES; RESET;",
            "SELECT '订单; /* open")
        .map(script -> script.getBytes(UTF_8))
        .toList();
  }

  @Override
  public List<String> words() {
    return List.of("--", "/*", "*/", "/*+", "${", "SET ", "dfs ", "ADD FILE ", "source ", "exit");
  }

  @Override
  public void read(byte[] input) {
    String script = new String(input, UTF_8);
    var _ = Scripts.isComplete(script);
    int end = 0;
    for (Source statement : Scripts.split("", script)) {
      int start = startOfLine(script, statement.firstLine()) + statement.firstColumn();
      verify(start >= end && script.startsWith(statement.text(), start), "%s", statement);
      end = start + statement.text().length();
      var _ = Scripts.comments(statement);
    }
  }

  private static int startOfLine(String script, int line) {
    int start = script.startsWith("\uFEFF") ? 1 : 0;
    for (int passed = 1; passed < line; passed++) {
      start = script.indexOf('\n', start) + 1;
    }
    return start;
  }
}
