package dev.skep.format.records.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.TableColumn;
import dev.skep.core.text.TextBuffer;
import dev.skep.core.text.ValuePrinter;
import dev.skep.core.type.Field;
import dev.skep.core.type.Kind;
import dev.skep.core.type.Type;
import dev.skep.core.value.Bytes;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.ValueSink;
import dev.skep.core.vector.Vector;
import dev.skep.format.records.bytes.ByteSearch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.serde.Fit;
import dev.skep.format.records.serde.Literals;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.serde.TabularSerDe;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** LazySimpleSerDe, and the two SerDes that differ from it in one respect. */
public final class DelimitedSerDe implements TabularSerDe {
  /** Which SerDe this is. */
  public enum Variant {
    /** LazySimpleSerDe. */
    SIMPLE,
    /** MultiDelimitSerDe, whose field delimiter is any text. */
    MULTI_DELIMIT,
    /** DelimitedJSONSerDe, which writes nested values as the command line shows them. */
    NESTED_AS_JSON
  }

  private final Variant variant;
  private final List<Field> columns;
  private final Dialect dialect;
  private final OutputCheck check;

  public DelimitedSerDe(Variant variant, Layout layout, StorageContext context) {
    this.variant = variant;
    this.columns = layout.columns();
    this.check = OutputCheck.of(layout, context.settings());
    this.dialect =
        variant == Variant.MULTI_DELIMIT
            ? Dialect.of(layout, context, wholeDelimiter(layout))
            : Dialect.of(layout, context);
  }

  @Override
  public Decoder decoder(List<Integer> wanted) {
    record Step(int column, int vector, CellDecoder decoder) {}
    List<Step> steps = new ArrayList<>();
    for (int column : wanted) {
      steps.add(
          new Step(column, steps.size(), new CellDecoder(columns.get(column).type(), dialect)));
    }
    steps.sort(Comparator.comparingInt(Step::column));
    FieldCutter cutter = new FieldCutter(dialect.separator(0));
    return (records, vectors) -> {
      cutter.start(records);
      int nextColumn = 0;
      for (Step step : steps) {
        cutter.skip(step.column() - nextColumn);
        nextColumn = step.column() + 1;
        Slices cells = takesRest(step.column()) ? cutter.rest() : cutter.next();
        step.decoder().decode(cells, vectors.get(step.vector()));
      }
    };
  }

  /** Decodes one column of a batch of records, and passes over the others. */
  public BiConsumer<Slices, ValueSink> columnDecoder(int column) {
    CellDecoder decoder = new CellDecoder(columns.get(column).type(), dialect);
    FieldCutter cutter = new FieldCutter(dialect.separator(0));
    return (records, sink) -> {
      cutter.start(records);
      cutter.skip(column);
      decoder.decode(takesRest(column) ? cutter.rest() : cutter.next(), sink);
    };
  }

  @Override
  public Encoder encoder() {
    return new RowEncoder();
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return variant == Variant.MULTI_DELIMIT
        ? Optional.of(SerDeProperties.fromDeserializer(columns))
        : Optional.empty();
  }

  @Override
  public String lineBreakRemedy() {
    return "add ESCAPED BY '\\\\' and set 'serialization.escape.crlf'='true', or use STORED AS ORC";
  }

  @Override
  public String separator() {
    return dialect.separator(0).toString();
  }

  @Override
  public String separatorClause(String separator) {
    String literal = Literals.quote(separator);
    if (variant != Variant.MULTI_DELIMIT && separator.getBytes(UTF_8).length == 1) {
      return "ROW FORMAT DELIMITED FIELDS TERMINATED BY " + literal;
    }
    return "ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.MultiDelimitSerDe' WITH SERDEPROPERTIES ('field.delim'="
        + literal
        + ")";
  }

  @Override
  public List<Bytes> cells(Bytes line) {
    Separator separator = dialect.separator(0);
    List<Bytes> cells = new ArrayList<>();
    int end = line.offset() + line.length();
    for (int from = line.offset(); from <= end; ) {
      int to = takesRest(cells.size()) ? end : separator.find(line.array(), from, end);
      cells.add(Bytes.wrap(line.array(), from, to - from));
      from = to + separator.length();
    }
    return cells;
  }

  @Override
  public BiFunction<Type, Bytes, Fit> cellTest() {
    return new ValueParser(dialect)::fit;
  }

  @Override
  public boolean isSpeltInText(Type type) {
    return type.isNested() ? dialect.nestsInAscii() : type.kind() != Kind.BINARY;
  }

  private boolean takesRest(int column) {
    return dialect.lastColumnTakesRest() && column == columns.size() - 1;
  }

  private static byte[] wholeDelimiter(Layout layout) {
    return layout
        .property(Dialect.FIELD_DELIMITER)
        .filter(text -> !text.isEmpty())
        .orElseThrow(
            () -> SerDeProperties.invalid(Dialect.FIELD_DELIMITER, "MultiDelimitSerDe needs one"))
        .getBytes(UTF_8);
  }

  private final class RowEncoder implements Encoder {
    private final List<CellEncoder> encoders =
        columns.stream().map(column -> new CellEncoder(column, dialect, check)).toList();
    private final ValuePrinter printer = new ValuePrinter(dialect.zone());
    private final TextBuffer json = new TextBuffer();

    @Override
    public void encode(Batch batch, int row, ByteSink record) {
      for (int column = 0; column < encoders.size(); column++) {
        CellEncoder encoder = encoders.get(column);
        Vector vector = batch.column(column);
        int start = record.size();
        if (variant == Variant.NESTED_AS_JSON && vector.type().isNested() && !vector.isNull(row)) {
          printer.appendJson(vector.type(), vector.get(row), json.clear());
          record.write(json);
        } else {
          encoder.encode(vector, row, record);
        }
        boolean more = column + 1 < encoders.size();
        if (more && check == OutputCheck.POSITIONS) {
          refuseLineBreak(columns.get(column), start, record);
        }
        boolean checked =
            more ? check != OutputCheck.NONE : check == OutputCheck.ROWS && !takesRest(column);
        encoder.endPart(start, 0, checked, more, record);
      }
    }

    /** For exports only: whether a table can hold a line break depends on its container. */
    private void refuseLineBreak(Field column, int start, ByteSink record) {
      if (ByteSearch.indexOfLineEnd(record.array(), start, record.size()) < record.size()) {
        String value = new String(record.array(), start, record.size() - start, UTF_8);
        throw check.refuse(
            column.name(),
            value,
            "holds a line break",
            "use ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde' or STORED AS ORC");
      }
    }
  }
}
