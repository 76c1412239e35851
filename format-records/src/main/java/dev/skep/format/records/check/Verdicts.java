package dev.skep.format.records.check;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.storage.fs.Location;
import java.util.ArrayList;
import java.util.List;

/**
 * Words what the checks conclude about one file. Causes follow "line 7 ", and remedies "To read it,
 * ".
 */
final class Verdicts {
  private static final ErrorCode FILE_DOES_NOT_FIT =
      ErrorCode.execution("FILE_DOES_NOT_FIT", "The file %s does not fit %s: line %d %s.%s");

  private final Location file;
  private final String table;
  private final List<String> notices = new ArrayList<>();

  Verdicts(Location file, String table) {
    this.file = file;
    this.table = table;
  }

  SkepException refuse(int line, String cause, String remedy) {
    String advice =
        " To read it, " + remedy + ". SET skep.input.check=false reads every line as Hive does";
    return FILE_DOES_NOT_FIT.of(file, table, line, cause, advice);
  }

  /** A refusal of what Hive cannot read either. */
  SkepException refuse(int line, String cause) {
    return FILE_DOES_NOT_FIT.of(file, table, line, cause, "");
  }

  /** Something to tell the user, unless the file is refused after all. */
  void notice(String remark) {
    notices.add("In " + file + ", " + remark);
  }

  /** A notice of so many things, which says how far the sample reached if not to the end. */
  void noticeCount(Sample sample, int count, String one, String many, String first) {
    String reach =
        sample.isWhole() ? "" : " in the first " + sample.lines().getLast().number() + " lines";
    notice(
        count == 1
            ? "1 " + one + reach + ": " + first
            : count + " " + many + reach + ". The first: " + first);
  }

  List<String> notices() {
    return notices;
  }
}
