package dev.skep.testing;

import java.time.Instant;
import java.util.List;
import java.util.Set;

/** One block of a SQL test file. */
sealed interface Step {
  /** The file's line on which the block's header stands, from 1. */
  int line();

  /** {@code file name}: writes the lines to a file in the scratch folder. */
  record WriteFile(int line, String name, List<String> content) implements Step {}

  /** {@code clock instant}: pins the time. */
  record PinClock(int line, Instant instant) implements Step {}

  /** {@code user name [in groups]}: runs what follows as a server's user. */
  record ActAs(int line, String user, Set<String> groups) implements Step {}

  /** {@code owner}: runs what follows as the warehouse's owner again. */
  record ActAsOwner(int line) implements Step {}

  /** {@code statement ok}. */
  record Succeeds(int line, String sql) implements Step {}

  /**
   * {@code statement error [code] [at line:column]}. What the block leaves out is empty here.
   *
   * @param code the name of an error code, or Hive's number
   * @param place within the statement, with both numbers counted from 1
   * @param message a part of the message
   */
  record Fails(int line, String sql, String code, String place, String message) implements Step {}

  /**
   * {@code query [types] [rowsort]}.
   *
   * @param types the column types joined by commas, or empty where they are not checked
   */
  record Returns(int line, String sql, String types, boolean anyOrder, List<String> rows)
      implements Step {}
}
