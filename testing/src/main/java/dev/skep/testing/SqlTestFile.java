package dev.skep.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.skep.core.error.SkepException;
import dev.skep.session.Failures;
import dev.skep.session.Result;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of statements, each with what it should give. */
public record SqlTestFile(Path path) {
  private static final int MAX_ROWS_SHOWN = 40;

  /** The {@code .test} files in a folder and below it, or the one file that the path names. */
  public static List<SqlTestFile> find(Path path) throws IOException {
    try (Stream<Path> paths = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return paths
          .filter(
              found ->
                  Files.isRegularFile(found)
                      && (found.equals(path) || found.toString().endsWith(".test")))
          .sorted()
          .map(SqlTestFile::new)
          .toList();
    }
  }

  /** Runs the file, and describes each block that went otherwise than it says. */
  public List<String> run(TestWarehouse warehouse) throws IOException {
    List<Step> steps;
    try {
      steps = StepParser.parse(new String(Files.readAllBytes(path), UTF_8));
    } catch (ParseException e) {
      return List.of(path + ":" + e.getErrorOffset() + ": " + e.getMessage());
    }
    List<String> problems = new ArrayList<>();
    for (Step step : steps) {
      Optional<String> problem = run(step, warehouse);
      problem.ifPresent(
          text -> problems.add(path + ":" + step.line() + ": " + text.stripTrailing()));
      // Later blocks build on a statement, and would fail only because it did.
      if (problem.isPresent() && step instanceof Step.Succeeds) {
        break;
      }
    }
    return problems;
  }

  private static Optional<String> run(Step step, TestWarehouse warehouse) {
    try {
      switch (step) {
        case Step.WriteFile file -> warehouse.writeFile(file.name(), file.content());
        case Step.PinClock clock -> warehouse.pinClock(clock.instant());
        case Step.ActAs user -> warehouse.actAs(user.user(), user.groups());
        case Step.ActAsOwner _ -> warehouse.actAsOwner();
        case Step.Succeeds statement -> warehouse.execute(statement.sql());
        case Step.Returns query -> {
          return compare(query, warehouse.execute(query.sql()));
        }
        case Step.Fails statement -> {
          warehouse.execute(statement.sql());
          return Optional.of(
              "the statement should fail, but succeeded\n" + statement.sql().indent(2));
        }
      }
      return Optional.empty();
    } catch (SkepException failure) {
      return step instanceof Step.Fails expected
          ? compare(expected, failure)
          : Optional.of(Failures.render(failure));
    }
  }

  private static Optional<String> compare(Step.Fails expected, SkepException failure) {
    String name = failure.code().name();
    String place = failure.span().map(span -> span.line() + ":" + (span.column() + 1)).orElse("");
    boolean matches =
        !failure.code().equals(Failures.INTERNAL_ERROR)
            && List.of("", name, String.valueOf(failure.code().number())).contains(expected.code())
            && List.of("", place).contains(expected.place())
            && Failures.render(failure).contains(expected.message());
    return matches
        ? Optional.empty()
        : Optional.of(
            "the statement failed otherwise, with %s at %s\n%s"
                .formatted(name, place, Failures.render(failure).indent(2)));
  }

  private static Optional<String> compare(Step.Returns expected, Result result) {
    String types =
        result.columns().stream().map(column -> column.type().toString()).collect(joining(","));
    List<String> differences = new ArrayList<>();
    if (!expected.types().isEmpty() && !expected.types().equals(types)) {
      differences.add("expected types  " + expected.types());
      differences.add("actual types    " + types);
    }
    List<String> missing = without(expected.rows(), result.lines());
    List<String> extra = without(result.lines(), expected.rows());
    if (!missing.isEmpty() || !extra.isEmpty()) {
      differences.addAll(labelled("missing     ", missing));
      differences.addAll(labelled("unexpected  ", extra));
    } else if (!expected.anyOrder() && !expected.rows().equals(result.lines())) {
      differences.add(
          "the rows are right but in another order; write 'rowsort' if any order will do");
      differences.addAll(labelled("actual  ", result.lines()));
    }
    return differences.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the result differs\n"
                + expected.sql().indent(4)
                + String.join("\n", differences).indent(2));
  }

  private static List<String> without(List<String> rows, List<String> others) {
    Multiset<String> unmatched = HashMultiset.create(others);
    List<String> rest = new ArrayList<>();
    for (String row : rows) {
      if (!unmatched.remove(row)) {
        rest.add(row);
      }
    }
    return rest;
  }

  private static List<String> labelled(String label, List<String> rows) {
    Stream<String> shown =
        rows.stream()
            .limit(MAX_ROWS_SHOWN)
            .map(row -> label + (row.isEmpty() ? StepParser.EMPTY_LINE : row));
    int more = rows.size() - MAX_ROWS_SHOWN;
    return Stream.concat(
            shown, more > 0 ? Stream.of(label + "and " + more + " more rows") : Stream.empty())
        .toList();
  }
}
