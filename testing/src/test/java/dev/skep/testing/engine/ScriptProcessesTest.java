package dev.skep.testing.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.testing.SkepExtension;
import dev.skep.testing.TestWarehouse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SkepExtension.class)
@Timeout(120)
class ScriptProcessesTest {
  @Test
  void cancellingEndsTheScriptAndItsChildren(TestWarehouse warehouse) throws Exception {
    Path pid = warehouse.scratch().resolve("pid");
    Path script =
        warehouse.writeFile(
            "hang.sh",
            List.of("sleep 600 &", "echo $! > \"$1.new\"; mv \"$1.new\" \"$1\"", "wait"));
    CompletableFuture<?> query =
        CompletableFuture.runAsync(
            () ->
                warehouse.query(
                    "SELECT TRANSFORM (1) USING 'sh %s %s' AS (x)".formatted(script, pid)));
    while (Files.notExists(pid) && !query.isDone()) {
      Thread.sleep(10);
    }
    ProcessHandle child =
        ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();

    warehouse.session().cancel();

    assertThatThrownBy(query::join).hasMessageContaining("cancelled");
    // A process that has ended has no command, even before anything has collected its status.
    while (child.info().command().isPresent()) {
      Thread.sleep(10);
    }
  }

  @Test
  void anAddedArchiveIsAFolderOfItsName(TestWarehouse warehouse) throws IOException {
    Path archive = warehouse.scratch().resolve("tools.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("bin/twice"));
      zip.write("#!/bin/sh\nsed p\n".getBytes(StandardCharsets.UTF_8));
    }
    warehouse.execute("ADD ARCHIVE " + archive);

    assertThat(warehouse.query("SELECT TRANSFORM ('a') USING 'tools.zip/bin/twice' AS (x)"))
        .containsExactly("a", "a");
  }
}
