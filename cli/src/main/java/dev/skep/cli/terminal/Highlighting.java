package dev.skep.cli.terminal;

import dev.skep.syntax.Scripts;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours the statement that is being typed, which is mostly not yet valid HiveQL. */
final class Highlighting implements Highlighter {
  private static final Pattern TOKEN =
      Pattern.compile("--.*|'(?:[^'\\\\]++|\\\\.)*+'?|\"(?:[^\"\\\\]++|\\\\.)*+\"?|`[^`]*`?|\\w+");

  private static final Set<String> KEYWORDS = Set.copyOf(Scripts.keywords());

  private final Highlighter plain = new DefaultHighlighter();

  @Override
  public AttributedString highlight(LineReader reader, String buffer) {
    // The default makes tabs and control characters visible, and marks the match of a search.
    AttributedString shown = plain.highlight(reader, buffer);
    AttributedStringBuilder coloured = new AttributedStringBuilder();
    int copied = 0;
    for (Matcher token = TOKEN.matcher(shown); token.find(); copied = token.end()) {
      coloured.append(shown.subSequence(copied, token.start()));
      coloured.styled(styleOf(token.group()), shown.subSequence(token.start(), token.end()));
    }
    return coloured.append(shown.subSequence(copied, shown.length())).toAttributedString();
  }

  private static AttributedStyle styleOf(String token) {
    return switch (token.charAt(0)) {
      case '-' -> AttributedStyle.DEFAULT.faint();
      case '\'', '"' -> AttributedStyle.DEFAULT.foreground(AttributedStyle.GREEN);
      default ->
          KEYWORDS.contains(token.toUpperCase(Locale.ROOT))
              ? AttributedStyle.BOLD.foreground(AttributedStyle.BLUE)
              : AttributedStyle.DEFAULT;
    };
  }
}
