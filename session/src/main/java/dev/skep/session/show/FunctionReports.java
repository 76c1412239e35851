package dev.skep.session.show;

import dev.skep.functions.Declaration;
import dev.skep.functions.Description;
import dev.skep.session.function.FunctionLookup;
import dev.skep.session.lookup.NamePatterns;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Inspection;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** SHOW FUNCTIONS and DESCRIBE FUNCTION. */
final class FunctionReports {
  private FunctionReports() {}

  static Report list(Inspection.ShowFunctions statement, StatementContext context) {
    Stream<String> names = new FunctionLookup(context).names();
    return Report.of(
        "tab_name", names.distinct().sorted().filter(NamePatterns.show(statement.pattern())));
  }

  static Report describe(Inspection.DescribeFunction statement, StatementContext context) {
    String name = statement.name().name();
    FunctionLookup functions = new FunctionLookup(context);
    Stream<String> lines =
        functions
            .macro(name)
            .map(macro -> macro.span().text().lines())
            .or(
                () ->
                    functions
                        .find(name)
                        .map(
                            function ->
                                lines(
                                    name, function, functions.origin(name), statement.extended())))
            .orElseGet(() -> Stream.of("Function '" + name + "' does not exist."));
    return Report.of("tab_name", lines);
  }

  private static Stream<String> lines(
      String name, Declaration function, String origin, boolean extended) {
    StringJoiner text =
        new StringJoiner("\n")
            .add(origin.equals("BUILTIN") ? name + " - " + function.doc() : function.doc());
    if (extended) {
      List<String> synonyms =
          Stream.concat(Stream.of(function.name()), function.aliases().stream())
              .filter(other -> !other.equals(name))
              .sorted()
              .toList();
      if (!synonyms.isEmpty()) {
        text.add("Synonyms: " + String.join(", ", synonyms));
      }
      if (!function.examples().isEmpty()) {
        text.add("Example:");
      }
      for (Description.Sample example : function.examples()) {
        text.add("  > SELECT " + example.sql() + ";")
            .add("  " + example.result().replace("\n", "\n  "));
      }
      text.add("Function type:" + origin);
    }
    return text.toString().lines();
  }
}
