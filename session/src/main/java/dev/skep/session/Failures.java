package dev.skep.session;

import com.google.common.base.Throwables;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.storage.fs.FileErrors;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;

/** Turns whatever stopped a statement into a failure with a code, and draws it for the user. */
public final class Failures {
  public static final ErrorCode INTERNAL_ERROR =
      ErrorCode.execution("INTERNAL_ERROR", "This is a bug in Skep: %s");
  public static final ErrorCode CANCELLED =
      ErrorCode.execution("CANCELLED", "The statement was cancelled").withSqlState("HY008");
  private static final ErrorCode IO_FAILED = ErrorCode.execution("IO_FAILED", "%s");
  private static final ErrorCode TOO_DEEP =
      ErrorCode.semantic("TOO_DEEP", "The statement or one of its values is nested too deeply");
  private static final ErrorCode OUT_OF_MEMORY =
      ErrorCode.execution(
          "OUT_OF_MEMORY",
          "The statement ran out of memory (%s). Start Skep with a larger --hiveconf skep.memory");

  /** A longer line, as generated SQL has, is shown only around the place of the failure. */
  private static final int WIDTH = 120;

  private Failures() {}

  /** The failure itself, or the one that stands for an exception from below. */
  public static SkepException of(Throwable thrown) {
    for (Throwable cause : Throwables.getCausalChain(thrown)) {
      if (cause instanceof SkepException failure) {
        return failure;
      }
    }
    SkepException failure =
        switch (thrown) {
          case IOException e -> IO_FAILED.of(FileErrors.describe(e));
          case UncheckedIOException e ->
              IO_FAILED.of(FileErrors.describe(Objects.requireNonNull(e.getCause())));
          case InvalidPathException e -> IO_FAILED.of("Invalid path: " + e.getMessage());
          case InterruptedException _ -> CANCELLED.of();
          case StackOverflowError _ -> TOO_DEEP.of();
          case OutOfMemoryError e -> OUT_OF_MEMORY.of(String.valueOf(e.getMessage()));
          default -> INTERNAL_ERROR.of(thrown);
        };
    return failure.causedBy(thrown);
  }

  /** The first line, in Hive's shape, on which clients match. */
  public static String headline(SkepException failure) {
    ErrorCode code = failure.code();
    String number = code.number() == ErrorCode.UNNUMBERED ? "" : "[Error " + code.number() + "]: ";
    String start =
        switch (code.stage()) {
          case PARSE -> "ParseException " + number + place(failure, "line ");
          case SEMANTIC -> "SemanticException " + number + place(failure, "Line ");
          case EXECUTION -> "Execution Error, return code 1. " + number;
        };
    return "FAILED: " + start + failure.getMessage();
  }

  private static String place(SkepException failure, String word) {
    return failure.span().map(span -> word + span + " ").orElse("");
  }

  /** The headline, then the user's line with the place marked. It ends with a line break. */
  public static String render(SkepException failure) {
    StringBuilder text = new StringBuilder(headline(failure)).append('\n');
    String hint = failure.suggestion().map(name -> " did you mean '" + name + "'?").orElse("");
    if (failure.span().isPresent()) {
      text.append(excerpt(failure, failure.span().get())).append(hint).append('\n');
    } else if (!hint.isEmpty()) {
      text.append(' ').append(hint).append('\n');
    }
    if (failure.code().equals(INTERNAL_ERROR) && failure.getCause() != null) {
      text.append(failure.masked(Throwables.getStackTraceAsString(failure.getCause())));
    }
    return text.toString();
  }

  private static String excerpt(SkepException failure, Span span) {
    String text = failure.masked(span.source().text());
    int lineStart = text.lastIndexOf('\n', span.start() - 1) + 1;
    int lineBreak = text.indexOf('\n', span.start());
    int lineEnd = lineBreak < 0 ? text.length() : lineBreak;
    int from =
        lineEnd - lineStart > WIDTH ? Math.max(lineStart, span.start() - WIDTH / 2) : lineStart;
    int to = Math.min(lineEnd, from + WIDTH);
    String before = (from > lineStart ? "..." : "") + text.substring(from, span.start());
    String line = before + text.substring(span.start(), to) + (to < lineEnd ? "..." : "");
    String marked = text.substring(span.start(), Math.min(span.end(), to)).stripTrailing();

    String number = "  " + span.line();
    return (span.source().name().isEmpty() ? "" : "  in " + span.source().name() + "\n")
        + (number + " | " + line.replace('\t', ' ').stripTrailing() + "\n")
        + (" ".repeat(number.length()) + " | " + " ".repeat(columns(before)))
        + "^".repeat(Math.max(1, columns(marked)));
  }

  /** The room that the text takes on a terminal, where East Asian characters are twice as wide. */
  private static int columns(String text) {
    return text.codePoints().map(point -> isWide(point) ? 2 : 1).sum();
  }

  private static boolean isWide(int point) {
    return (point >= 0x2E80 && point <= 0xD7A3)
        || (point >= 0xFF01 && point <= 0xFF60)
        || Character.isIdeographic(point);
  }
}
