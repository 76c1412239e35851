package dev.skep.session.check;

import dev.skep.catalog.CatalogErrors;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.session.Failures;
import dev.skep.session.check.Findings.Subject;
import dev.skep.session.command.ResourceCommands;
import dev.skep.session.command.ScriptFile;
import dev.skep.session.config.Substitution;
import dev.skep.session.show.Inspections;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Inspection;
import dev.skep.syntax.tree.Statement;
import dev.skep.syntax.tree.StorageStatement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** Checks the statements of one session's scripts in order, and goes on after any failure. */
final class ScriptCheck {
  private static final ErrorCode SOURCES_ITSELF =
      ErrorCode.semantic("SOURCES_ITSELF", "%s sources itself");

  private final DryRun session;
  private final Findings findings;
  private final Rehearsal rehearsal = new Rehearsal();
  private final Deque<Path> open = new ArrayDeque<>();
  private boolean quit;

  ScriptCheck(DryRun session, Findings findings) {
    this.session = session;
    this.findings = findings;
  }

  void file(Path script) throws IOException {
    List<Source> statements = ScriptFile.statements(script, session.nextStatement().environment());
    open.push(script);
    for (Source statement : statements) {
      if (!quit) {
        statement(statement, session.nextStatement());
      }
    }
    open.pop();
  }

  private void statement(Source written, StatementContext context) {
    Dependencies dependencies = new Dependencies(context, findings);
    Source source = written;
    Optional<Reading> reading = Optional.empty();
    boolean succeeded = false;
    boolean reported = false;
    try {
      List<MatchResult> gaps = List.of();
      if (context.settings().get(Substitution.ENABLED)) {
        source = new Substitution(context.configuration()).substitute(written);
        gaps = Substitution.references(source);
      }
      for (MatchResult gap : gaps) {
        findings.unknown(Subject.VARIABLE, gap.group(), new Span(source, gap.start(), gap.end()));
      }
      reading = Reading.of(source, gaps, context.settings());
      succeeded = reading.isPresent() && check(reading.get(), dependencies, context);
    } catch (IOException | RuntimeException | StackOverflowError thrown) {
      SkepException failure = Failures.of(thrown).at(Span.of(source));
      reported =
          reading.map(read -> read.isCertain(failure)).orElse(true)
              && !dependsOnData(failure)
              && !dependencies.explain(failure);
      if (reported) {
        findings.add(failure);
      }
    }
    if (!succeeded) {
      dependencies.accountForCreation(source);
    }
    findings.countStatement(reported || (succeeded && !reading.orElseThrow().guessed()));
  }

  /** No row is ever loaded, so which partitions exist is not known. */
  private static boolean dependsOnData(SkepException failure) {
    return failure.code().number() == CatalogErrors.PARTITION_NOT_FOUND.number()
        || failure.code().number() == CatalogErrors.PARTITION_EXISTS.number();
  }

  /** Returns false if something that the statement needs is not there. */
  private boolean check(Reading reading, Dependencies dependencies, StatementContext context)
      throws IOException {
    Statement statement = reading.statement();
    Nodes nodes = new Nodes(statement);
    new VersionRisks(context, findings).report(nodes);
    if (!dependencies.areMet(reading, nodes)) {
      return false;
    }
    switch (statement) {
      case DataStatement data -> rehearsal.analyze(data, context);
      case Definition definition -> rehearsal.define(definition, context);
      case Inspection inspection -> Inspections.run(inspection, context);
      case StorageStatement.Load load -> Rehearsal.load(load, context);
      case StorageStatement _ -> {
        // All else about these depends on files.
      }
      case AccessStatement _ -> {
        // Roles and grants belong to the real warehouse, and change nothing that is checked here.
      }
      case Command command -> follow(command, context);
      case Statement.Unsupported other ->
          throw ErrorCode.NOT_SUPPORTED.at(other.span(), other.feature());
    }
    return true;
  }

  private void follow(Command command, StatementContext context) throws IOException {
    switch (command) {
      case Command.Assign assign ->
          context.configuration().set(assign.key(), assign.value(), context.notices());
      case Command.Reset reset -> context.configuration().reset(reset.keys());
      case Command.AddResources add -> add(add, context);
      case Command.DeleteResources delete -> ResourceCommands.delete(delete, context);
      case Command.RunScript source -> source(source, context);
      case Command.Quit _ -> quit = true;
      case Command.ShowSetting _,
          Command.ListSettings _,
          Command.ListResources _,
          Command.Dfs _,
          Command.Shell _ -> {
        // These change nothing that later statements are checked against.
      }
    }
  }

  private void add(Command.AddResources add, StatementContext context) {
    for (String path : add.paths()) {
      try {
        ResourceCommands.add(
            new Command.AddResources(add.span(), add.kind(), List.of(path)), context);
      } catch (SkepException failure) {
        if (Findings.isUnsupported(failure)) {
          throw failure;
        }
        missing(path, add);
      }
    }
  }

  private void source(Command.RunScript source, StatementContext context) throws IOException {
    Path script = context.resourcePath(source.path());
    if (open.contains(script)) {
      throw SOURCES_ITSELF.at(source.span(), source.path());
    }
    if (Files.isRegularFile(script)) {
      file(script);
    } else {
      missing(source.path(), source);
    }
  }

  private void missing(String path, Command command) {
    // A variable in the path has been reported already.
    if (!path.contains("${")) {
      findings.unknown(Subject.FILE, path, command.span());
    }
  }
}
