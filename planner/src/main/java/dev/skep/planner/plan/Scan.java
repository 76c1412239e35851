package dev.skep.planner.plan;

import static com.google.common.base.Preconditions.checkArgument;

import dev.skep.storage.scan.ScanSpec;
import java.util.List;

/** Reads a table's files. There is one output column for each field of the spec. */
public record Scan(ScanSpec spec, List<Column> output) implements Plan {
  public Scan {
    output = List.copyOf(output);
    checkArgument(Plans.types(output).equals(spec.types()), "columns differ from fields");
  }

  @Override
  public List<Plan> inputs() {
    return List.of();
  }
}
