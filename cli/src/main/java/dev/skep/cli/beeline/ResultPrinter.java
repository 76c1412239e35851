package dev.skep.cli.beeline;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.xml.XmlEscapers;
import dev.skep.cli.beeline.Layout.Cell;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.value.Bytes;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints one result as Beeline does. */
final class ResultPrinter {
  /** As {@code java.sql.Timestamp} prints itself: with at least one digit after the point. */
  private static final DateTimeFormatter TIMESTAMP =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 1, 9, true)
          .toFormatter(Locale.ROOT);

  private final List<Field> columns;
  private final List<String> names;
  private final Preferences preferences;
  private final Optional<DecimalFormat> numbers;
  private final PrintWriter out;
  private final Layout layout;
  private long count;

  ResultPrinter(List<Field> columns, Preferences preferences, PrintWriter out) {
    this.columns = columns;
    this.preferences = preferences;
    this.out = out;
    names = columns.stream().map(Field::name).toList();
    numbers = preferences.numberFormat();
    layout = begin();
  }

  void print(List<@Nullable Object> row) {
    List<Cell> cells = new ArrayList<>(row.size());
    for (Field column : columns) {
      cells.add(cell(column, row.get(cells.size())));
    }
    layout.row(cells);
    count++;
  }

  /** Returns the number of rows. */
  long finish() {
    layout.end();
    return count;
  }

  private Layout begin() {
    return switch (preferences.format()) {
      case TABLE -> new TableLayout(names, preferences, out);
      case VERTICAL -> vertical();
      case CSV2 -> separated(",");
      case TSV2 -> separated("\t");
      case DSV -> separated(preferences.text("delimiterForDSV").substring(0, 1));
      case CSV -> separated(",", text -> "'" + text + "'");
      case TSV -> separated("\t", text -> "'" + text + "'");
      case XMLATTR -> enclosed("<resultset>\n", this::xmlAttributes, "</resultset>");
      case XMLELEMENTS -> enclosed("<resultset>\n", this::xmlElements, "</resultset>");
      case JSON ->
          enclosed(
              "{\"resultset\":[", cells -> out.print((count == 0 ? "" : ",") + json(cells)), "]}");
      case JSONFILE -> cells -> out.println(json(cells));
    };
  }

  private Layout vertical() {
    int width = names.stream().mapToInt(String::length).max().orElse(0) + 2;
    return cells ->
        out.println(
            named(cells, (name, cell) -> Strings.padEnd(name, width, ' ') + cell.text() + "\n")
                .collect(joining()));
  }

  /** Beeline quotes nothing in these formats, unless a property of its JVM asks it to. */
  private Layout separated(String separator) {
    CharMatcher special = CharMatcher.anyOf(separator + "\"\r\n");
    boolean quoting = preferences.isOn(Beeline.QUOTING);
    return separated(
        separator,
        text ->
            quoting && special.matchesAnyOf(text) ? '"' + text.replace("\"", "\"\"") + '"' : text);
  }

  private Layout separated(String separator, UnaryOperator<String> quote) {
    if (preferences.isOn("showHeader")) {
      out.println(names.stream().map(quote).collect(joining(separator)));
    }
    return cells ->
        out.println(cells.stream().map(Cell::text).map(quote).collect(joining(separator)));
  }

  private Layout enclosed(String start, Layout rows, String end) {
    out.print(start);
    return new Layout() {
      @Override
      public void row(List<Cell> cells) {
        rows.row(cells);
      }

      @Override
      public void end() {
        out.println(end);
      }
    };
  }

  private void xmlAttributes(List<Cell> cells) {
    out.println(
        named(cells, (name, cell) -> name + "=\"" + xml(cell) + "\"")
            .collect(joining(" ", "  <result ", "/>")));
  }

  private void xmlElements(List<Cell> cells) {
    out.println(
        named(cells, (name, cell) -> "    <" + name + ">" + xml(cell) + "</" + name + ">\n")
            .collect(joining("", "  <result>\n", "  </result>")));
  }

  private static String xml(Cell cell) {
    return XmlEscapers.xmlAttributeEscaper().escape(cell.text());
  }

  private String json(List<Cell> cells) {
    return named(cells, (name, cell) -> quoted(name) + ":" + json(cell))
        .collect(joining(",", "{", "}"));
  }

  private static String json(Cell cell) {
    return cell.isNull() ? "null" : cell.isLiteral() ? cell.text() : quoted(cell.text());
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private Stream<String> named(List<Cell> cells, BiFunction<String, Cell, String> show) {
    return IntStream.range(0, cells.size())
        .mapToObj(column -> show.apply(names.get(column), cells.get(column)));
  }

  private Cell cell(Field column, @Nullable Object value) {
    if (value == null) {
      return new Cell(preferences.isOn("nullEmptyString") ? "" : "NULL", true, false);
    }
    String text = text(column, value);
    boolean literal =
        value instanceof Boolean
            || (value instanceof Number number
                && numbers.isEmpty()
                && Double.isFinite(number.doubleValue()));
    return new Cell(
        preferences.isOn("escapeCRLF") ? text.replace("\r", "\\r").replace("\n", "\\n") : text,
        false,
        literal);
  }

  private String text(Field column, Object value) {
    return switch (value) {
      case Number number when numbers.isPresent() -> numbers.get().format(number);
      case BigDecimal decimal -> decimal.toPlainString();
      case LocalDateTime time -> TIMESTAMP.format(time);
      case Bytes bytes
          when column.type().kind() == Kind.BINARY
              && !preferences.isOn("convertBinaryArrayToString") ->
          Base64.getEncoder().withoutPadding().encodeToString(bytes.toByteArray());
      default -> value.toString();
    };
  }
}
