package dev.skep.format.records.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.text.UserRegex;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** RegexSerDe: a column is a group of a pattern, and a line that does not match gives NULLs. */
public final class RegexSerDe implements StructuredSerDe {
  private static final String PATTERN = "input.regex";
  private static final String OUTPUT_FORMAT = "output.format.string";

  private final List<Field> columns;
  private final Pattern pattern;
  private final Optional<String> outputFormat;
  private final Supplier<ScalarParser> parsers;
  private final OutputCheck check;

  /** Only the SerDe of Hive's contrib jar can write, by its {@code output.format.string}. */
  public RegexSerDe(Layout layout, StorageContext context, boolean contrib) {
    this.columns = layout.columns();
    for (Field column : columns) {
      if (column.type().isNested() || column.type().kind() == Kind.BINARY) {
        throw SerDeProperties.unsupported("RegexSerDe", column);
      }
    }
    this.pattern = compile(layout);
    this.outputFormat = layout.property(OUTPUT_FORMAT).filter(format -> contrib);
    TimestampFormats formats = new TimestampFormats(layout);
    this.parsers = () -> new ScalarParser(formats, context.zone(), false);
    this.check = OutputCheck.of(layout, context.settings());
  }

  @Override
  public Decoder decoder(List<Integer> wanted) {
    Matcher matcher = matcher();
    ScalarParser parser = parsers.get();
    return (records, vectors) -> {
      for (int row = 0; row < records.count() && !wanted.isEmpty(); row++) {
        boolean matches =
            matcher
                .reset(new String(records.bytes(), records.start(row), records.length(row), UTF_8))
                .matches();
        for (int index = 0; index < wanted.size(); index++) {
          int column = wanted.get(index);
          String text = matches ? matcher.group(column + 1) : null;
          vectors
              .get(index)
              .set(row, text == null ? null : value(parser, columns.get(column).type(), text));
        }
      }
    };
  }

  @Override
  public Encoder encoder() {
    String format =
        outputFormat.orElseThrow(
            () ->
                ErrorCode.NOT_SUPPORTED.of(
                    "writing with RegexSerDe, but for the contrib one with an '"
                        + OUTPUT_FORMAT
                        + "'"));
    Matcher matcher = matcher();
    return (batch, row, record) -> {
      List<String> values = batch.row(row).stream().map(String::valueOf).toList();
      String line = line(format, values);
      for (int column = 0; check == OutputCheck.ROWS && column < values.size(); column++) {
        boolean matches = matcher.reset(line).matches();
        if (!batch.column(column).isNull(row)
            && !(matches && values.get(column).equals(matcher.group(column + 1)))) {
          throw check.refuse(
              columns.get(column).name(),
              values.get(column),
              "the pattern would not find again",
              "change '" + PATTERN + "' or '" + OUTPUT_FORMAT + "'");
        }
      }
      record.writeUtf8(line);
    };
  }

  private static String line(String format, List<String> values) {
    try {
      return String.format(Locale.ROOT, format, values.toArray());
    } catch (IllegalFormatException e) {
      throw SerDeProperties.invalid(
              OUTPUT_FORMAT,
              "it must take the columns as text, from %1$s to %" + values.size() + "$s")
          .causedBy(e);
    }
  }

  @Override
  public void inspect(Bytes line, List<Integer> wanted, Findings findings) {
    Matcher matcher = matcher().reset(line.toString());
    if (!matcher.matches()) {
      findings.unmatched(
          "does not match the pattern",
          "change '" + PATTERN + "', which must match the whole line");
      return;
    }
    ScalarParser parser = parsers.get();
    for (int index : wanted) {
      Field column = columns.get(index);
      String text = matcher.group(index + 1);
      // A pattern that lets "-" stand for a number means it to be NULL.
      if (text != null && !text.equals("-")) {
        findings.cell(column, text, parser.parse(column.type(), text) != null);
      }
    }
  }

  private Matcher matcher() {
    Matcher matcher = pattern.matcher("");
    if (matcher.groupCount() != columns.size()) {
      throw SerDeProperties.invalid(
          PATTERN,
          "it has "
              + matcher.groupCount()
              + " groups, and the table has "
              + columns.size()
              + " columns");
    }
    return matcher;
  }

  /**
   * Unlike delimited text, this SerDe takes anything for a boolean and no fraction for an integer.
   */
  private static @Nullable Object value(ScalarParser parser, Type type, String text) {
    if (type.kind() == Kind.BOOLEAN) {
      return Boolean.valueOf(text);
    }
    return type.isIntegral() && text.contains(".") ? null : parser.parse(type, text);
  }

  private static Pattern compile(Layout layout) {
    String regex =
        layout
            .property(PATTERN)
            .orElseThrow(() -> SerDeProperties.invalid(PATTERN, "RegexSerDe needs one"));
    boolean anyCase = SerDeProperties.flag(layout, "input.regex.case.insensitive", false);
    try {
      return UserRegex.compile(regex, Pattern.DOTALL | (anyCase ? Pattern.CASE_INSENSITIVE : 0));
    } catch (PatternSyntaxException e) {
      throw SerDeProperties.invalid(PATTERN, e.getDescription() + " at position " + e.getIndex())
          .causedBy(e);
    }
  }
}
