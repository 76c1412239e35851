package dev.skep.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.skep.cli.invocation.Assignments;
import dev.skep.cli.invocation.SiteFiles;
import dev.skep.cli.invocation.Streams;
import dev.skep.core.error.Span;
import dev.skep.session.Environment;
import dev.skep.session.check.Checker;
import dev.skep.session.check.Finding;
import dev.skep.session.check.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code skep check}. */
@Command(name = "check", description = "Tells whether scripts will run, without running them.")
final class CheckCommand extends Subcommand {
  private static final int ONLY_UNKNOWNS = 3;

  /** The values of {@code --output}. */
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A script, or a folder of them. Name those that create tables first.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-d", "--define", "--hivevar"},
      paramLabel = "KEY=VALUE",
      description = "Set a variable.")
  List<String> variables = new ArrayList<>();

  @Option(names = "--hiveconf", paramLabel = "KEY=VALUE", description = "Set a setting.")
  List<String> settings = new ArrayList<>();

  @Option(
      names = "--database",
      paramLabel = "NAME",
      description = "Start each script in this database.")
  String database = "default";

  @Option(
      names = "-i",
      paramLabel = "FILE",
      description = "Read this before each script, in place of .hiverc.")
  List<String> initFiles = new ArrayList<>();

  @Option(names = "--output", paramLabel = "FORMAT", description = "text (the default) or json.")
  Format format = Format.TEXT;

  CheckCommand(Environment environment, Streams streams) {
    super(environment, streams);
  }

  @Override
  public Integer call() throws IOException {
    Report report =
        new Checker(
                environment,
                SiteFiles.settings(environment, settings),
                Assignments.parse(variables),
                database,
                SiteFiles.initScripts(environment, initFiles))
            .check(paths);
    switch (format) {
      case TEXT -> printText(report, streams.out());
      case JSON -> printJson(report, streams.out());
    }
    if (report.findings().isEmpty()) {
      return 0;
    }
    return report.count(Finding.Kind.UNKNOWN) == report.findings().size() ? ONLY_UNKNOWNS : 1;
  }

  /** Places have the form that editors follow, in which columns count from 1. */
  private static void printText(Report report, OutputStream out) throws IOException {
    Writer text = new OutputStreamWriter(out, UTF_8);
    for (Finding finding : report.findings()) {
      Span place = finding.place();
      text.write(
          "%s:%s:%s: %s: %s\n"
              .formatted(
                  place.source().name(),
                  place.line(),
                  place.column() + 1,
                  label(finding.kind()),
                  finding.message().replace('\n', ' ')));
    }
    text.write("Statements: " + report.statements());
    if (report.unchecked() > 0) {
      text.write(" (" + report.unchecked() + " not checked in full)");
    }
    for (Finding.Kind kind : Finding.Kind.values()) {
      text.write(", " + label(kind) + ": " + report.count(kind));
    }
    text.write('\n');
    text.flush();
  }

  private static void printJson(Report report, OutputStream out) throws IOException {
    JsonGenerator json = new JsonFactory().createGenerator(out).useDefaultPrettyPrinter();
    json.writeStartObject();
    json.writeNumberField("statements", report.statements());
    json.writeNumberField("unchecked", report.unchecked());
    json.writeArrayFieldStart("findings");
    for (Finding finding : report.findings()) {
      json.writeStartObject();
      json.writeStringField("kind", label(finding.kind()));
      json.writeStringField("code", finding.code());
      json.writeStringField("file", finding.place().source().name());
      json.writeNumberField("line", finding.place().line());
      json.writeNumberField("column", finding.place().column() + 1);
      json.writeStringField("message", finding.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private static String label(Finding.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
