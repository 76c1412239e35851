package dev.skep.planner.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One step of a plan, in words.
 *
 * @param details in the order in which they are best read
 */
public record PlanStep(String name, Map<String, String> details, List<PlanStep> inputs) {
  /** An outline, with each step above its inputs. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    addLines("", lines);
    return lines;
  }

  private void addLines(String indent, List<String> lines) {
    lines.add(indent + name);
    details.forEach((label, text) -> lines.add(indent + "  | " + label + ": " + text));
    inputs.forEach(input -> input.addLines(indent + "  ", lines));
  }
}
