package dev.skep.format.records.serde;

import static java.nio.charset.StandardCharsets.UTF_8;

import au.com.bytecode.opencsv.CSVParser;
import dev.skep.catalog.TableColumn;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.WritableVector;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** OpenCSVSerde: quoted CSV, one line to a row, in which every column is a string. */
public final class CsvSerDe implements TabularSerDe {
  public static final String CLASS_NAME = "org.apache.hadoop.hive.serde2.OpenCSVSerde";

  private final List<Field> columns;
  private final char separator;
  private final char quote;
  private final char writingEscape;
  private final char readingEscape;
  private final OutputCheck check;
  private final ValuePrinter printer;

  public CsvSerDe(Layout layout, StorageContext context) {
    this.columns = layout.columns();
    this.separator = character(layout, "separatorChar", ',');
    this.quote = character(layout, "quoteChar", '"');
    this.writingEscape = character(layout, "escapeChar", '"');
    // Hive's default escape doubles quotes on writing, but on reading it means the backslash.
    this.readingEscape = writingEscape == '"' ? '\\' : writingEscape;
    if (separator == quote
        || separator == readingEscape
        || (quote == readingEscape && quote != 0)) {
      throw SerDeProperties.invalid(
          "separatorChar", "the separator, quote and escape characters must differ");
    }
    this.check = OutputCheck.of(layout, context.settings());
    this.printer = new ValuePrinter(context.zone());
  }

  /** What the user writes to read quoted CSV with this separator. */
  public static String clause(String separator) {
    return "ROW FORMAT SERDE '"
        + CLASS_NAME
        + "'"
        + (separator.equals(",")
            ? ""
            : " WITH SERDEPROPERTIES ('separatorChar'=" + Literals.quote(separator) + ")");
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    List<Field> strings =
        columns.stream().map(column -> new Field(column.name(), PrimitiveType.STRING)).toList();
    return Optional.of(SerDeProperties.fromDeserializer(strings));
  }

  @Override
  public Decoder decoder(List<Integer> wanted) {
    int needed = wanted.stream().mapToInt(column -> column + 1).max().orElse(0);
    return (records, vectors) -> {
      for (int row = 0; row < records.count() && needed > 0; row++) {
        List<Bytes> cells =
            cells(Bytes.wrap(records.bytes(), records.start(row), records.length(row)), needed);
        for (int index = 0; index < wanted.size(); index++) {
          WritableVector vector = vectors.get(index);
          if (wanted.get(index) < cells.size()) {
            vector.setBytes(row, cells.get(wanted.get(index)));
          } else {
            vector.setNull(row);
          }
        }
      }
    };
  }

  @Override
  public Encoder encoder() {
    for (Field column : columns) {
      if (column.type().isNested()) {
        throw SerDeProperties.unsupported("OpenCSVSerde", column);
      }
    }
    return this::encode;
  }

  @Override
  public String separator() {
    return String.valueOf(separator);
  }

  @Override
  public String separatorClause(String other) {
    return "SERDEPROPERTIES ('separatorChar'=" + Literals.quote(other) + ")";
  }

  @Override
  public List<Bytes> cells(Bytes line) {
    return cells(line, Integer.MAX_VALUE);
  }

  @Override
  public BiFunction<Type, Bytes, Fit> cellTest() {
    return (type, cell) -> Fit.WHOLE;
  }

  /** At least the first cells. Those that are bare or simply quoted need no copy and no parser. */
  private List<Bytes> cells(Bytes line, int needed) {
    byte[] bytes = line.array();
    int end = line.offset() + line.length();
    if ((separator | quote | readingEscape) > Byte.MAX_VALUE
        || find(bytes, line.offset(), end, readingEscape) < end) {
      return parse(line);
    }
    List<Bytes> cells = new ArrayList<>();
    for (int from = line.offset(); from <= end && cells.size() < needed && !line.isEmpty(); ) {
      boolean quoted = from < end && bytes[from] == quote;
      int start = quoted ? from + 1 : from;
      int stop = find(bytes, start, end, quoted ? quote : separator);
      int next = quoted ? stop + 1 : stop;
      boolean simple =
          quoted
              ? next == end || (next < end && bytes[next] == separator)
              : find(bytes, start, stop, quote) == stop;
      if (!simple) {
        return parse(line);
      }
      cells.add(Bytes.wrap(bytes, start, stop - start));
      from = next + 1;
    }
    return cells;
  }

  /** As in Hive, a cell whose quote is never closed is left out. */
  private List<Bytes> parse(Bytes line) {
    if (line.isEmpty()) {
      return List.of();
    }
    try {
      String[] cells =
          new CSVParser(separator, quote, readingEscape).parseLineMulti(line.toString());
      return Arrays.stream(cells).map(Bytes::of).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void encode(Batch batch, int row, ByteSink record) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < columns.size(); column++) {
      if (column > 0) {
        line.append(separator);
      }
      Object value = batch.column(column).get(row);
      if (value != null) {
        line.append(
            quoted(
                columns.get(column),
                text(columns.get(column).type(), value),
                column + 1 == columns.size()));
      }
    }
    record.write(line.toString().getBytes(UTF_8));
  }

  private String text(Type type, Object value) {
    if (value instanceof BigDecimal number) {
      return number.stripTrailingZeros().toPlainString();
    }
    TextBuffer text = new TextBuffer();
    printer.appendPrimitive(type, value, text);
    return text.toString();
  }

  /** The character 0 stands for no quote, or no escape. */
  private String quoted(Field column, String text, boolean last) {
    StringBuilder escaped = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (writingEscape != 0 && (next == quote || next == writingEscape)) {
        escaped.append(writingEscape);
      }
      escaped.append(next);
    }
    String cell = quote == 0 ? escaped.toString() : quote + escaped.toString() + quote;
    if (check == OutputCheck.ROWS
        && !cells(Bytes.of(cell + separator)).equals(List.of(Bytes.of(text), Bytes.EMPTY))) {
      throw check.refuse(
          column.name(),
          text,
          "OpenCSVSerde would not read as it is",
          "set 'escapeChar'='\\\\', or use STORED AS ORC");
    }
    if (check == OutputCheck.POSITIONS && !last && quote == 0 && text.indexOf(separator) >= 0) {
      throw check.refuse(column.name(), text, "holds the separator", "set a 'quoteChar'");
    }
    return cell;
  }

  private static int find(byte[] bytes, int from, int to, char wanted) {
    return ByteSearch.indexOf(bytes, from, to, (byte) wanted);
  }

  private static char character(Layout layout, String key, char byDefault) {
    String text = layout.property(key).orElse(String.valueOf(byDefault));
    if (text.isEmpty()) {
      throw SerDeProperties.invalid(key, "it must be one character");
    }
    return text.charAt(0);
  }
}
