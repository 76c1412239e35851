package dev.skep.session.check;

import java.util.List;

/**
 * The outcome of a check.
 *
 * @param unchecked how many of the statements could not be checked in full, for want of something
 *     that is unknown or that failed earlier
 */
public record Report(List<Finding> findings, int statements, int unchecked) {
  public Report {
    findings = List.copyOf(findings);
  }

  public long count(Finding.Kind kind) {
    return findings.stream().filter(finding -> finding.kind() == kind).count();
  }
}
