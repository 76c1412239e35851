package dev.skep.cli.beeline;

import java.util.List;

/** Prints the rows of one result in one of Beeline's formats. */
interface Layout {
  /** A cell: its text, and whether JSON writes that as it is, with no quotes. */
  record Cell(String text, boolean isNull, boolean isLiteral) {}

  void row(List<Cell> cells);

  default void end() {}
}
