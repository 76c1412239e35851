package dev.skep.session.check;

import static java.util.stream.Collectors.toSet;

import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.session.check.Findings.Subject;
import dev.skep.session.function.FunctionLookup;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Alteration;
import dev.skep.syntax.tree.Definition;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.Query;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.TableName;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The databases, tables and functions that one statement needs. One that is missing may well exist
 * where the script runs, so it is reported once, as unknown, and is no error.
 */
record Dependencies(StatementContext context, Findings findings) {
  /** Read from the text, since a statement that does not parse fails to create its object too. */
  private static final Pattern CREATION =
      Pattern.compile(
          "(?is)(?:CREATE(?:\\s+\\w+){0,3}?\\s+(TABLE|VIEW|FUNCTION|MACRO)(?:\\s+IF\\s+NOT\\s+EXISTS)?"
              + "|ALTER\\s+(?:TABLE|VIEW)\\s+\\S+\\s+RENAME\\s+TO)\\s+([\\w.`]+)");

  /** Reports all that is missing, and returns whether the statement can be analysed. */
  boolean areMet(Reading reading, Nodes nodes) {
    List<TableName> created = created(nodes);
    created.stream()
        .map(TableName::database)
        .filter(Objects::nonNull)
        .forEach(database -> assume(database, reading));
    nodes.of(Definition.Use.class).forEach(use -> assume(use.database(), reading));
    List<TableName> missing =
        needed(nodes, created)
            .filter(name -> context.catalog().table(Lookups.name(name, context)).isEmpty())
            .toList();
    missing.stream().filter(name -> !reading.hasGapIn(name.span())).forEach(this::reportTable);
    if (!missing.isEmpty()) {
      // The analyzer will not see this statement, so nothing else would look at its functions.
      nodes
          .of(Expression.Call.class)
          .map(Expression.Call::function)
          .filter(
              name ->
                  !reading.hasGapIn(name.span())
                      && !new FunctionLookup(context).exists(name.name()))
          .forEach(name -> findings.unknown(Subject.FUNCTION, name.name(), name.span()));
    }
    return missing.isEmpty();
  }

  private static List<TableName> created(Nodes nodes) {
    return concat(
            nodes.of(Definition.CreateTable.class).map(Definition.CreateTable::name),
            nodes.of(Definition.CreateView.class).map(Definition.CreateView::name),
            nodes.of(Alteration.Rename.class).map(Alteration.Rename::to))
        .toList();
  }

  private static Stream<TableName> needed(Nodes nodes, List<TableName> created) {
    Set<TableName> mayBeMissing =
        concat(
                created.stream(),
                nodes.of(Definition.DropTable.class).map(Definition.DropTable::name),
                nodes.of(Definition.DropView.class).map(Definition.DropView::name),
                nodes.of(StorageStatement.Undrop.class).map(StorageStatement.Undrop::table),
                nodes
                    .of(StorageStatement.CreateIndex.class)
                    .map(StorageStatement.CreateIndex::indexTable))
            .collect(toSet());
    Set<String> commonTables =
        nodes.of(Query.CommonTable.class).map(table -> table.name().name()).collect(toSet());
    return nodes
        .of(TableName.class)
        .filter(name -> !mayBeMissing.contains(name))
        .filter(name -> name.database() != null || !commonTables.contains(name.table().name()));
  }

  @SafeVarargs
  @SuppressWarnings("varargs") // The array is only read.
  private static Stream<TableName> concat(Stream<TableName>... names) {
    return Stream.of(names).flatMap(Function.identity());
  }

  /** An unknown database is taken to be empty, so that the tables made in it can be followed. */
  private void assume(Identifier database, Reading reading) {
    if (context.catalog().database(database.name()).isEmpty()) {
      if (!reading.hasGapIn(database.span())) {
        findings.unknown(Subject.DATABASE, database.name(), database.span());
      }
      Rehearsal.ensureDatabase(database, context);
    }
  }

  private void reportTable(TableName written) {
    var name = Lookups.name(written, context);
    if (!findings.isAccountedFor(Subject.TABLE, name.toString())) {
      findings.unknown(
          Subject.TABLE,
          name.toString(),
          written.span(),
          NearMiss.closest(name.name(), context.catalog().tableNames(name.database())));
    }
  }

  /** Whether the failure only says that something is unknown, which is then reported as such. */
  boolean explain(SkepException failure) {
    Span place = failure.span().orElseThrow();
    String name = plain(place.text());
    switch (failure.code().name()) {
      case "TABLE_NOT_FOUND" -> findings.unknown(Subject.TABLE, qualified(name), place);
      case "DATABASE_NOT_FOUND" -> findings.unknown(Subject.DATABASE, name, place);
      case "CLASS_NOT_FOUND", "RESOURCE_NOT_FOUND" -> findings.unknown(failure);
      case "FUNCTION_NOT_FOUND" -> {
        // A name that is nearly a function's is a slip, rather than one of the site's own.
        if (failure.suggestion().isPresent() && !findings.isAccountedFor(Subject.FUNCTION, name)) {
          return false;
        }
        findings.unknown(Subject.FUNCTION, name, place);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** For a statement that has not succeeded: what it would have created needs no report. */
  void accountForCreation(Source statement) {
    Matcher creation = CREATION.matcher(statement.text());
    if (!creation.lookingAt()) {
      return;
    }
    String name = plain(creation.group(2));
    String kind = Objects.requireNonNullElse(creation.group(1), "TABLE");
    if (kind.equalsIgnoreCase("TABLE") || kind.equalsIgnoreCase("VIEW")) {
      findings.accountFor(Subject.TABLE, qualified(name));
    } else {
      findings.accountFor(Subject.FUNCTION, qualified(name));
      findings.accountFor(Subject.FUNCTION, name.substring(name.indexOf('.') + 1));
    }
  }

  private static String plain(String written) {
    return written.replace("`", "").toLowerCase(Locale.ROOT);
  }

  private String qualified(String name) {
    return name.contains(".") ? name : context.currentDatabase() + "." + name;
  }
}
