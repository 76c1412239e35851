package dev.skep.session.show;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.skep.catalog.Constraint;
import dev.skep.catalog.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A table's constraints, as DESCRIBE FORMATTED and DESCRIBE EXTENDED list them. */
final class ConstraintDetails {
  private ConstraintDetails() {}

  static void addFormatted(Report report, Table table) {
    if (table.constraints().isEmpty()) {
      return;
    }
    report.addSection("# Constraints");
    byKind(table)
        .forEach(
            (kind, constraints) -> {
              report.addSection("# " + heading(kind));
              report.addPadded("Table:", table.name().toString());
              for (Constraint constraint : constraints) {
                report.addPadded("Constraint Name:", constraint.name());
                for (Map<String, String> entry : entries(constraint)) {
                  if (entry.size() == 1) {
                    entry.forEach((label, value) -> report.addPadded(label + ":", value));
                  } else {
                    report.addPadded(
                        entry.entrySet().stream()
                            .map(cell -> cell.getKey() + ":" + cell.getValue())
                            .toArray(String[]::new));
                  }
                }
                if (kind != Constraint.Kind.PRIMARY_KEY) {
                  report.add("");
                }
              }
            });
  }

  static void addExtended(Report report, Table table) {
    List<String> lines = new ArrayList<>();
    byKind(table)
        .forEach(
            (kind, constraints) ->
                lines.add(heading(kind) + " for " + table.name() + ":" + summary(constraints)));
    if (!lines.isEmpty()) {
      report.add("Constraints", lines.getFirst());
      lines.stream().skip(1).forEach(report::add);
    }
  }

  private static String summary(List<Constraint> constraints) {
    Constraint first = constraints.getFirst();
    if (first.kind() == Constraint.Kind.PRIMARY_KEY) {
      return "[" + String.join(",", first.columns()) + "], Constraint Name: " + first.name();
    }
    return constraints.stream().map(ConstraintDetails::summary).collect(joining(",", "[", "]"));
  }

  private static String summary(Constraint constraint) {
    StringJoiner summary =
        new StringJoiner(", ", " {", "}").add("Constraint Name: " + constraint.name());
    for (Map<String, String> entry : entries(constraint)) {
      String text = Joiner.on(", ").withKeyValueSeparator(": ").join(entry);
      summary.add(entry.size() == 1 ? text : "(" + text + ")");
    }
    return ShownProperties.escape(summary.toString());
  }

  /** What Hive tells of each column of a constraint, by label. */
  private static List<Map<String, String>> entries(Constraint constraint) {
    List<String> columns = constraint.columns().isEmpty() ? List.of("null") : constraint.columns();
    List<Map<String, String>> entries = new ArrayList<>();
    for (int index = 0; index < columns.size(); index++) {
      Map<String, String> entry = new LinkedHashMap<>();
      Constraint.Reference parent = constraint.references();
      if (parent != null) {
        entry.put("Parent Column Name", parent.table() + "." + parent.columns().get(index));
      }
      entry.put("Column Name", columns.get(index));
      switch (constraint.kind()) {
        case FOREIGN_KEY, UNIQUE -> entry.put("Key Sequence", Integer.toString(index + 1));
        case DEFAULT -> entry.put("Default Value", requireNonNull(constraint.expression()));
        case CHECK -> entry.put("Check Value", requireNonNull(constraint.expression()));
        case PRIMARY_KEY, NOT_NULL -> {}
      }
      entries.add(entry);
    }
    return entries;
  }

  private static Map<Constraint.Kind, List<Constraint>> byKind(Table table) {
    return table.constraints().stream()
        .collect(Collectors.groupingBy(Constraint::kind, TreeMap::new, Collectors.toList()));
  }

  private static String heading(Constraint.Kind kind) {
    return switch (kind) {
      case PRIMARY_KEY -> "Primary Key";
      case FOREIGN_KEY -> "Foreign Keys";
      case UNIQUE -> "Unique Constraints";
      case NOT_NULL -> "Not Null Constraints";
      case DEFAULT -> "Default Constraints";
      case CHECK -> "Check Constraints";
    };
  }
}
