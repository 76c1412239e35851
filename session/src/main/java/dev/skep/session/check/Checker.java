package dev.skep.session.check;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.util.concurrent.Futures;
import dev.skep.core.Notices;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.session.Environment;
import dev.skep.session.config.Configuration;
import dev.skep.session.state.StatementContext;
import dev.skep.session.state.StatementThread;
import dev.skep.syntax.tree.Identifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;

/**
 * Checks scripts one after another. Each has a session of its own, as it would under {@code hive
 * -f}, and all share one catalog that starts empty and is thrown away.
 *
 * @param settings as {@code --hiveconf} gives them
 * @param variables as {@code --hivevar} gives them
 * @param database where every session starts. It is taken to exist
 * @param initScripts what every session reads first
 */
public record Checker(
    Environment environment,
    Map<String, String> settings,
    Map<String, String> variables,
    String database,
    List<Path> initScripts) {

  /** Each path is a script, or a folder with scripts in or below it. */
  public Report check(List<Path> paths) throws IOException {
    List<Path> scripts = ScriptFiles.find(paths, environment);
    Path home = Files.createTempDirectory("skep-check");
    try {
      FutureTask<Report> task = new FutureTask<>(() -> checkIn(home, scripts));
      StatementThread.unstarted(task).start();
      return Futures.getUnchecked(task);
    } finally {
      MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Report checkIn(Path home, List<Path> scripts) throws IOException {
    Environment scratch =
        new Environment(
            environment.user(),
            environment.variables(),
            environment.workingDirectory(),
            home,
            environment.clock());
    Findings findings = new Findings();
    for (Path script : scripts) {
      try (DryRun session = new DryRun(scratch)) {
        start(session.nextStatement());
        ScriptCheck check = new ScriptCheck(session, findings);
        for (Path first : initScripts) {
          check.file(first);
        }
        check.file(script);
      }
    }
    return findings.report();
  }

  private void start(StatementContext context) {
    Configuration configuration = context.configuration();
    settings.forEach((key, value) -> configuration.configure(key, value, Notices.IGNORED));
    variables.forEach(
        (name, value) -> configuration.set("hivevar:" + name, value, Notices.IGNORED));
    Identifier name = new Identifier(Span.of(Source.of(database)), database, true);
    Rehearsal.ensureDatabase(name, context);
    context.useDatabase(name.name());
  }
}
