package dev.skep.cli.hive;

import dev.skep.cli.invocation.SiteFiles;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Settings;
import dev.skep.session.Environment;
import dev.skep.session.Session;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** A session in this process. */
record LocalBackend(Session session) implements Backend {
  LocalBackend(Environment environment) {
    this(new Session(environment));
  }

  @Override
  public void open(Options options, Printer printer) {
    for (Map<String, String> settings :
        List.of(SiteFiles.settings(environment()), options.settings())) {
      settings.forEach((key, value) -> session.configure(key, value, printer::notice));
    }
    options.variables().forEach(session::setVariable);
    session.openInBackground();
  }

  @Override
  public boolean run(String name, String script, Printer printer) {
    return session.run(name, script, printer);
  }

  @Override
  public boolean run(Path file, Printer printer) {
    return session.run(file, printer);
  }

  @Override
  public List<String> lines(String statement) {
    return session.execute(statement).lines();
  }

  @Override
  public Environment environment() {
    return session.environment();
  }

  @Override
  public Secrets secrets() {
    return session.secrets();
  }

  @Override
  public Settings settings() {
    return session.settings();
  }

  @Override
  public ZoneId timeZone() {
    return session.timeZone();
  }

  @Override
  public String currentDatabase() {
    return session.currentDatabase();
  }

  @Override
  public OptionalDouble progress() {
    return session.progress();
  }

  @Override
  public void cancel() {
    session.cancel();
  }

  @Override
  public void close() {
    session.close();
  }
}
