package dev.skep.session.config;

import dev.skep.core.Notices;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Source;
import dev.skep.core.error.Span;
import dev.skep.core.secret.Secrets;
import dev.skep.core.setting.Setting;
import dev.skep.core.setting.Settings;
import dev.skep.syntax.Parser;
import dev.skep.syntax.Scripts;
import dev.skep.syntax.tree.Command;
import dev.skep.syntax.tree.Statement;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the values of variables in the place of {@code ${…}} in a statement, and parses it. */
public final class Substitution {
  public static final Setting<Boolean> ENABLED =
      Setting.ofBoolean("hive.variable.substitute", true)
          .doc("Whether `${…}` in a statement is replaced by the variable's value.");
  private static final Setting<Integer> DEPTH =
      Setting.ofInt("hive.variable.substitute.depth", 40)
          .doc("How many levels deep variables may refer to other variables.");

  private static final ErrorCode UNSET_VARIABLE =
      ErrorCode.semantic(
          "UNSET_VARIABLE",
          "The variable %s is not set, and this statement could change the wrong data without it."
              + " Set it, or keep it as text with SET hive.variable.substitute=false");
  private static final ErrorCode SECRET_VARIABLE =
      ErrorCode.semantic(
          "SECRET_VARIABLE", "%s holds a secret, so only another secret setting can take it");
  private static final ErrorCode SUBSTITUTION_TOO_DEEP =
      ErrorCode.semantic(
          "SUBSTITUTION_TOO_DEEP",
          "Variable substitution depth is deeper than %d: does a variable refer to itself?");

  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^}$ ]+)}");

  /** The start of a SET that gives a value to a setting, whose name it captures. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?i)\\s*set\\s+(?:hiveconf:)?([\\w-]+\\.[\\w.-]+)\\s*=");

  /** Stops a variable that holds itself twice long before the depth would. */
  private static final int MAX_GROWTH = 64 << 20;

  private final Configuration configuration;

  public Substitution(Configuration configuration) {
    this.configuration = configuration;
  }

  /** The statement that the text stands for, unless an unset variable could make it do harm. */
  public Statement parse(Source written, Notices notices) {
    Settings settings = configuration.settings();
    if (!written.text().contains("${") || !settings.get(ENABLED)) {
      return Parser.parse(written, settings);
    }
    Source source = substitute(written);
    List<MatchResult> unset = references(source);
    if (unset.isEmpty()) {
      return Parser.parse(source, settings);
    }
    MatchResult first = unset.getFirst();
    String notice = "The variable " + first.group() + " is not set, so it stays as text.";
    Statement statement;
    try {
      statement = Parser.parse(source, settings);
    } catch (SkepException e) {
      // Where the parser stops at the variable itself, its message says so.
      if (e.span().filter(span -> span.start() == first.start()).isEmpty()) {
        notices.notice(notice);
      }
      throw e;
    }
    if (Harm.isPossible(statement)) {
      throw UNSET_VARIABLE
          .at(new Span(source, first.start(), first.end()), first.group())
          .suggest(nearMiss(first.group(1)));
    }
    // SET may well refer to a variable that is given its value later.
    if (!(statement instanceof Command.Assign)) {
      notices.notice(notice);
    }
    return statement;
  }

  private Optional<String> nearMiss(String reference) {
    String key = reference.substring(reference.indexOf(':') + 1);
    // The commonest slip is to give --hiveconf and write ${dt}, or the other way round.
    return List.of("hivevar:", "hiveconf:", "env:").stream()
        .map(namespace -> namespace + key)
        .filter(configuration::has)
        .findFirst()
        .or(() -> NearMiss.closest(key, configuration.variableNames()))
        .map(name -> "${" + name + "}");
  }

  /** The text with every variable that has a value replaced by it. */
  public Source substitute(Source written) {
    int depth = configuration.settings().get(DEPTH);
    Source source = written;
    for (int level = 0; level <= depth; level++) {
      StringBuilder text = new StringBuilder();
      int copied = 0;
      for (MatchResult reference : references(source)) {
        Optional<String> value =
            configuration.get(Configuration.nameOfReference(reference.group(1)));
        if (value.isPresent() && !value.get().equals(reference.group())) {
          checkMayShow(reference, value.get(), source);
          text.append(source.text(), copied, reference.start()).append(value.get());
          copied = reference.end();
        }
      }
      if (copied == 0) {
        return source;
      }
      text.append(source.text(), copied, source.text().length());
      if (text.length() - written.text().length() > MAX_GROWTH) {
        break;
      }
      source =
          new Source(written.name(), text.toString(), written.firstLine(), written.firstColumn());
    }
    throw SUBSTITUTION_TOO_DEEP.at(Span.of(written), depth);
  }

  /**
   * A secret setting can be passed on to another, and to nothing else. A name without a dot is no
   * setting but the script's own variable, given with {@code --hiveconf}.
   */
  private void checkMayShow(MatchResult reference, String value, Source source) {
    String name = reference.group(1);
    if (!name.startsWith("hiveconf:") || !name.contains(".")) {
      return;
    }
    Secrets secrets = configuration.settings().secrets();
    Matcher assignment = ASSIGNMENT.matcher(source.text());
    if (secrets.isIn(name, value)
        && !(assignment.lookingAt() && secrets.hides(assignment.group(1)))) {
      throw SECRET_VARIABLE.at(
          new Span(source, reference.start(), reference.end()), reference.group());
    }
  }

  /** Every {@code ${…}} outside comments. */
  public static List<MatchResult> references(Source source) {
    List<MatchResult> all = REFERENCE.matcher(source.text()).results().toList();
    List<Span> comments = all.isEmpty() ? List.of() : Scripts.comments(source);
    return all.stream()
        .filter(
            reference ->
                comments.stream()
                    .noneMatch(
                        comment ->
                            comment.start() <= reference.start()
                                && reference.start() < comment.end()))
        .toList();
  }
}
