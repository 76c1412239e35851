package dev.skep.session.check;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.setting.HiveVersion;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.value.Bytes;
import dev.skep.functions.FunctionContext;
import dev.skep.functions.datetime.DatePattern;
import dev.skep.functions.registry.FunctionRegistry;
import dev.skep.planner.analyzer.AnalysisContext;
import dev.skep.planner.analyzer.Analyzer;
import dev.skep.planner.analyzer.NullOrder;
import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.Expression;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.SortItem;
import java.util.List;
import java.util.Optional;

/** Finds the constructs whose answer {@link HiveVersion} decides, while it is not chosen. */
record VersionRisks(StatementContext context, Findings findings) {
  private static final String CHOOSE = "SET " + HiveVersion.SETTING.key() + "=3 or 4";

  /** Times at which the letters of a pattern that changed their meaning show it. */
  private static final List<String> SAMPLES =
      List.of("2021-01-03 00:05:09.012", "2024-12-30 23:59:59.5", "1999-05-19 12:00:00.123456");

  void report(Nodes nodes) {
    Settings settings = context.settings();
    if (HiveVersion.isChosen(settings)) {
      return;
    }
    if (settings.find(NullOrder.NULLS_LAST).isEmpty()) {
      nodes
          .of(SortItem.class)
          .filter(item -> item.nulls() == SortItem.Nulls.UNSPECIFIED)
          .filter(item -> !isCount(item.key()))
          .forEach(this::reportOrder);
    }
    if (settings.find(DatePattern.FORMATTER).isEmpty()) {
      nodes.of(Expression.Call.class).forEach(this::examine);
    }
  }

  private static boolean isCount(Expression key) {
    return key instanceof Expression.Call call && call.function().name().equals("count");
  }

  private void reportOrder(SortItem item) {
    add(
        "NULL_ORDER",
        item.span(),
        "Hive 4 sorts NULLs %s here, and Hive 3 %s. Write NULLS FIRST or NULLS LAST, or %s"
            .formatted(
                item.descending() ? "first" : "last",
                item.descending() ? "last" : "first",
                CHOOSE));
  }

  private void examine(Expression.Call call) {
    List<Expression> arguments = call.arguments();
    switch (call.function().name()) {
      case "date_format", "from_unixtime" -> {
        if (arguments.size() == 2) {
          examinePrinting(arguments.getLast());
        }
      }
      case "unix_timestamp", "to_unix_timestamp" -> {
        if (arguments.size() == 2) {
          add(
              "DATE_PARSING",
              call.span(),
              "Hive 3 reads text that only begins like the pattern, and days that do not exist;"
                  + " Hive 4 gives NULL or another day. "
                  + CHOOSE);
        }
      }
      default -> {}
    }
  }

  private void examinePrinting(Expression pattern) {
    if (pattern instanceof Expression.Literal(Span span, _, Bytes text)
        && !printed(text, 3).equals(printed(text, 4))) {
      add(
          "DATE_PATTERN",
          span,
          "Hive 3 and Hive 4 print the pattern '%s' differently. %s".formatted(text, CHOOSE));
    }
  }

  private List<Optional<Object>> printed(Bytes pattern, int version) {
    FunctionContext now = context.functionContext();
    Analyzer analyzer =
        new Analyzer(
            new AnalysisContext(
                _ -> Optional.empty(),
                _ -> List.of(),
                FunctionRegistry.builtIns()::find,
                _ -> Optional.empty(),
                context.reads().rights(),
                now.with(now.settings().with(HiveVersion.SETTING.key(), Integer.toString(version))),
                List.of()));
    return SAMPLES.stream().map(time -> print(time, pattern, analyzer)).toList();
  }

  private static Optional<Object> print(String time, Bytes pattern, Analyzer analyzer) {
    Span nowhere = Span.of(Source.of(""));
    try {
      return Optional.ofNullable(
          analyzer
              .constant(
                  new Expression.Call(
                      nowhere,
                      new Identifier(nowhere, "date_format", false),
                      List.of(
                          new Expression.Literal(nowhere, PrimitiveType.STRING, Bytes.of(time)),
                          new Expression.Literal(nowhere, PrimitiveType.STRING, pattern))))
              .value());
    } catch (SkepException _) {
      return Optional.empty();
    }
  }

  private void add(String code, Span place, String message) {
    findings.add(new Finding(Finding.Kind.VERSION, code, place, message));
  }
}
