package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.StructuredSerDe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Judges a file by what a SerDe that takes whole lines, of JSON or by a pattern, makes of them. */
final class StructureCheck implements StructuredSerDe.Findings {
  private final Verdicts verdicts;
  private final CellTally tally = new CellTally();
  private final List<Unmatched> unmatched = new ArrayList<>();
  private int line;

  private record Unmatched(int line, String reason, String remedy) {}

  StructureCheck(Verdicts verdicts) {
    this.verdicts = verdicts;
  }

  void run(Sample sample, StructuredSerDe serde, List<Integer> wanted) {
    for (Line next : sample.lines()) {
      line = next.number();
      serde.inspect(next.bytes(), wanted, this);
    }
    tally.judge(sample, false, verdicts);
    if (unmatched.isEmpty()) {
      return;
    }
    Unmatched first = unmatched.getFirst();
    // Logs are full of lines that their table is not meant to match, such as stack traces.
    if (unmatched.size() == sample.lines().size()) {
      throw verdicts.refuse(first.line(), first.reason() + ", like every other", first.remedy());
    }
    verdicts.noticeCount(
        sample,
        unmatched.size(),
        "line gives only NULLs",
        "lines give only NULLs",
        "line " + first.line() + " " + first.reason());
  }

  @Override
  public void malformed(String reason, Optional<String> remedy) {
    throw remedy
        .map(advice -> verdicts.refuse(line, reason, advice))
        .orElseGet(() -> verdicts.refuse(line, reason));
  }

  @Override
  public void unmatched(String reason, String remedy) {
    unmatched.add(new Unmatched(line, reason, remedy));
  }

  @Override
  public void cell(Field column, String text, boolean fits) {
    tally.add(line, column, text, fits);
  }
}
