package dev.skep.format.records.check;

import dev.skep.core.type.Field;
import dev.skep.format.records.check.Sample.Line;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.StructuredSerDe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Judges a file by what a SerDe that takes whole lines, of JSON or by a pattern, makes of them. */
final class StructureCheck implements StructuredSerDe.Findings {
  private final Verdicts verdicts;
  private final CellTally tally = new CellTally();
  private final List<Unmatched> unmatched = new ArrayList<>();
  private final Set<Field> namedColumns = new HashSet<>();
  private final Map<String, String> unusedKeys = new HashMap<>();
  private int line;

  private record Unmatched(int line, String reason, String remedy) {}

  StructureCheck(Verdicts verdicts) {
    this.verdicts = verdicts;
  }

  void run(Sample sample, StructuredSerDe serde, List<Field> columns, List<Integer> wanted) {
    for (Line next : sample.lines()) {
      line = next.number();
      serde.inspect(next.bytes(), wanted, this);
    }
    tally.judge(sample, false, verdicts);
    wanted.stream().map(columns::get).forEach(this::noticeNearMiss);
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
    tally.add(line, column, text, Fit.of(fits));
  }

  @Override
  public void key(String key, Optional<Field> column) {
    column.ifPresentOrElse(
        namedColumns::add, () -> unusedKeys.putIfAbsent(HeaderCheck.simplify(key), key));
  }

  /** A column may well be absent from a file, but hardly when a key is so nearly its name. */
  private void noticeNearMiss(Field column) {
    String key = unusedKeys.get(HeaderCheck.simplify(column.name()));
    if (key != null && !namedColumns.contains(column)) {
      verdicts.notice(
          "the key "
              + Literals.excerpt(key)
              + " is not quite the name of column "
              + column.name()
              + ", which is therefore NULL");
    }
  }
}
