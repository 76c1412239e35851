package dev.skep.session.check;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what is found in all the scripts of a check, and says nothing twice. */
final class Findings {
  /** The kinds of thing that a script can use without defining them. */
  enum Subject {
    VARIABLE,
    DATABASE,
    TABLE,
    FUNCTION,
    FILE
  }

  private record Missing(Subject subject, String name) {}

  /** A script that is sourced twice has the same findings in the same places. */
  private record Key(String file, int line, int column, String message) {}

  private final Map<Key, Finding> found = new LinkedHashMap<>();
  private final Set<Missing> accountedFor = new HashSet<>();
  private int statements;
  private int unchecked;

  void add(Finding finding) {
    Span place = finding.place();
    found.putIfAbsent(
        new Key(place.source().name(), place.line(), place.column(), finding.message()), finding);
  }

  /** The failure must have a place. */
  void add(SkepException failure) {
    add(
        new Finding(
            isUnsupported(failure) ? Finding.Kind.UNSUPPORTED : Finding.Kind.ERROR,
            failure.code().name(),
            failure.span().orElseThrow(),
            failure.getMessage() + hint(failure.suggestion())));
  }

  static boolean isUnsupported(SkepException failure) {
    return failure.code().sqlState().equals(ErrorCode.NOT_SUPPORTED.sqlState());
  }

  void unknown(Subject subject, String name, Span place) {
    unknown(subject, name, place, Optional.empty());
  }

  /** Reports the first use of something that is not there. */
  void unknown(Subject subject, String name, Span place, Optional<String> nearMiss) {
    if (accountedFor.add(new Missing(subject, name))) {
      String reason =
          switch (subject) {
            case VARIABLE -> "has no value";
            case DATABASE, TABLE, FUNCTION -> "is not created before this";
            case FILE -> "is not at hand";
          };
      String noun = subject.name().toLowerCase(Locale.ROOT);
      add(
          new Finding(
              Finding.Kind.UNKNOWN,
              "UNKNOWN_" + subject,
              place,
              "The %s %s %s%s".formatted(noun, name, reason, hint(nearMiss))));
    }
  }

  /** Reports, once, a failure that only says that a file or a class is not at hand. */
  void unknown(SkepException failure) {
    String message = String.valueOf(failure.getMessage());
    if (accountedFor.add(new Missing(Subject.FILE, message))) {
      add(
          new Finding(
              Finding.Kind.UNKNOWN, failure.code().name(), failure.span().orElseThrow(), message));
    }
  }

  /** Notes that an earlier finding already explains why this is not there. */
  void accountFor(Subject subject, String name) {
    accountedFor.add(new Missing(subject, name));
  }

  boolean isAccountedFor(Subject subject, String name) {
    return accountedFor.contains(new Missing(subject, name));
  }

  void countStatement(boolean checkedInFull) {
    statements++;
    unchecked += checkedInFull ? 0 : 1;
  }

  Report report() {
    return new Report(found.values().stream().toList(), statements, unchecked);
  }

  private static String hint(Optional<String> nearMiss) {
    return nearMiss.map(name -> ". Did you mean '" + name + "'?").orElse("");
  }
}
