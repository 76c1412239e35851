package dev.skep.session.check;

import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Settings;
import dev.skep.session.config.Substitution;
import dev.skep.syntax.Parser;
import dev.skep.syntax.tree.Statement;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;

/**
 * A statement that may have gaps, where its variables have no value.
 *
 * @param guessed whether the gaps had to be filled before it would parse. They then stand for
 *     anything, such as a list of columns, while gaps inside strings change no name and no type
 */
record Reading(Statement statement, List<MatchResult> gaps, boolean guessed) {
  /** A number and a name, as long as the gap so that places stay true. */
  private static final List<UnaryOperator<String>> FILLINGS =
      List.of(
          gap -> "0".repeat(gap.length() - 1) + "1",
          gap -> "v" + gap.substring(1).replaceAll("\\W", "_"));

  /** Empty if the gaps hide too much of the statement. Fails for a mistake before the first. */
  static Optional<Reading> of(Source source, List<MatchResult> gaps, Settings settings) {
    try {
      return Optional.of(new Reading(Parser.parse(source, settings), gaps, false));
    } catch (SkepException failure) {
      if (!touches(failure, gaps)) {
        throw failure;
      }
    }
    return FILLINGS.stream()
        .flatMap(filling -> attempt(filled(source, filling), settings).stream())
        .findFirst()
        .map(statement -> new Reading(statement, gaps, true));
  }

  private static Optional<Statement> attempt(Source source, Settings settings) {
    try {
      return Optional.of(Parser.parse(source, settings));
    } catch (SkepException _) {
      return Optional.empty();
    }
  }

  private static Source filled(Source source, UnaryOperator<String> filling) {
    StringBuilder text = new StringBuilder(source.text());
    for (MatchResult gap : Substitution.references(source)) {
      text.replace(gap.start(), gap.end(), filling.apply(gap.group()));
    }
    return new Source(source.name(), text.toString(), source.firstLine(), source.firstColumn());
  }

  /** Whether the failure would be there whatever the variables' values. */
  boolean isCertain(SkepException failure) {
    return !touches(failure, gaps) && (!guessed || Findings.isUnsupported(failure));
  }

  boolean hasGapIn(Span span) {
    return overlaps(span, gaps);
  }

  private static boolean touches(SkepException failure, List<MatchResult> gaps) {
    return failure.span().map(span -> overlaps(span, gaps)).orElse(!gaps.isEmpty());
  }

  private static boolean overlaps(Span span, List<MatchResult> gaps) {
    return gaps.stream().anyMatch(gap -> gap.start() < span.end() && span.start() < gap.end());
  }
}
