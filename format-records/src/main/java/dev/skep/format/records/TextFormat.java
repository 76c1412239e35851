package dev.skep.format.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.TableColumn;
import dev.skep.core.setting.Setting;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.check.InputCheck;
import dev.skep.format.records.codec.Codec;
import dev.skep.format.records.codec.OutputCompression;
import dev.skep.format.records.container.LineLayout;
import dev.skep.format.records.container.LineReader;
import dev.skep.format.records.container.RecordReader;
import dev.skep.format.records.delimited.DelimitedSerDe;
import dev.skep.format.records.serde.EncodedSerDe;
import dev.skep.format.records.serde.OutputCheck;
import dev.skep.format.records.serde.ScriptEscapes;
import dev.skep.format.records.serde.SerDe;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.sieve.SievedRecords;
import dev.skep.storage.format.BatchReader;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.Opening;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.output.WriterOutputStream;

/**
 * Text files: a record is a line, and a codec, which the file's name tells, covers the whole file.
 */
public final class TextFormat implements FileFormat {
  public static final Setting<String> RECORD_DELIMITER =
      Setting.ofString("textinputformat.record.delimiter", "")
          .doc(
              "What ends a row in a text file, in place of LF, CR and CRLF. A table property of this name overrides it.");

  /** A reader holds so many lines back, until it knows whether more follow. */
  private static final int MOST_FOOTER_LINES = 1_000_000;

  private static final int ESTIMATE_BYTES = 1 << 13;
  private static final int TYPICAL_COMPRESSION = 4;

  private final Layout layout;
  private final StorageContext context;
  private final SerDe serde;
  private final LineLayout lines;
  private final InputCheck check;

  /** An encoding such as UTF-16, which must be undone before lines can be found. */
  private final Optional<Charset> wideCharset;

  TextFormat(Layout layout, StorageContext context, SerDe utf8SerDe) {
    this.layout = layout;
    this.context = context;
    this.lines =
        new LineLayout(
            layout
                .property(RECORD_DELIMITER.key())
                .orElse(context.settings().get(RECORD_DELIMITER))
                .getBytes(UTF_8),
            SerDeProperties.count(layout, "skip.header.line.count"),
            footerLines(layout),
            false);
    Charset declared = SerDeProperties.charset(layout);
    this.wideCharset =
        Optional.of(declared)
            .filter(charset -> !new String(new byte[] {'\n'}, charset).equals("\n"));
    Charset ofLines = wideCharset.isPresent() ? UTF_8 : declared;
    this.serde =
        EncodedSerDe.of(
            ScriptEscapes.around(utf8SerDe, layout), ofLines, layout, context.settings());
    this.check = new InputCheck(layout, context, utf8SerDe, ofLines, lines);
  }

  private static int footerLines(Layout layout) {
    String key = "skip.footer.line.count";
    int count = SerDeProperties.count(layout, key);
    if (count > MOST_FOOTER_LINES) {
      throw SerDeProperties.invalid(key, "a footer has at most " + MOST_FOOTER_LINES + " lines");
    }
    return count;
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return serde.definedColumns();
  }

  @Override
  public boolean holdsRows(FileStatus file) {
    return !file.name().endsWith(Codec.LZOP.suffix() + ".index");
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) throws IOException {
    if (file.size() <= targetBytes || !isSplittable(file)) {
      return List.of(FileSplit.whole(file));
    }
    List<FileSplit> splits = FileSplit.evenly(file, targetBytes);
    return headerFits(splits.getFirst()) ? splits : List.of(FileSplit.whole(file));
  }

  @Override
  public BatchReader open(FileSplit split, ReadRequest request) throws IOException {
    FileStatus file = split.file();
    long end = isSplittable(file) ? split.end() : Long.MAX_VALUE;
    return Opening.use(
        contents(file, split.start()),
        stream -> {
          InputStream input = stream;
          LineLayout found = check.lines(file);
          if (split.start() == 0 && check.isEnabled()) {
            byte[] head = stream.readNBytes(InputCheck.SAMPLE_BYTES);
            found = check.checkScan(file, head, request.columns());
            input = new SequenceInputStream(new ByteArrayInputStream(head), stream);
          }
          RecordReader reader = new LineReader(input, found, split.start(), end);
          if (serde instanceof DelimitedSerDe delimited) {
            reader = SievedRecords.of(reader, delimited, layout.columns(), request);
          }
          return new RecordBatchReader(
              reader, serde, request, offset -> "line " + lineAt(file, offset));
        });
  }

  @Override
  public BatchReader open(InputStream input) {
    return new RecordBatchReader(
        new LineReader(input, LineLayout.PLAIN),
        serde,
        ReadRequest.all(layout.columns().size()),
        RecordBatchReader.Places.BY_OFFSET);
  }

  @Override
  public long estimateRows(FileStatus file) throws IOException {
    if (Codec.ofFile(file.name()).isPresent()) {
      return RowEstimate.bySize(file.size() * TYPICAL_COMPRESSION, layout);
    }
    long sampled = Math.min(file.size(), ESTIMATE_BYTES);
    return Math.ceilDiv(lineAt(file, sampled) * file.size(), sampled);
  }

  @Override
  public boolean readsWholeRows() {
    return true;
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    try (InputStream input = contents(file, 0)) {
      check.checkLoad(file, input.readNBytes(InputCheck.SAMPLE_BYTES));
    }
  }

  @Override
  public String suffix() {
    return OutputCompression.codec(context.settings()).map(Codec::suffix).orElse("");
  }

  @Override
  public BatchWriter create(OutputStream file) throws IOException {
    Container.TEXT.checkWrittenBy(layout.format());
    Optional<Codec> codec = OutputCompression.codec(context.settings());
    OutputStream output = codec.isPresent() ? codec.get().compress(file) : file;
    if (wideCharset.isPresent()) {
      output =
          WriterOutputStream.builder()
              .setWriter(new OutputStreamWriter(output, wideCharset.get()))
              .setCharset(UTF_8)
              .get();
    }
    return TextWriters.open(
        output, layout, serde, lines, OutputCheck.of(layout, context.settings()));
  }

  /**
   * A reader can start anywhere only where it can tell a line's end, and the footer, from there.
   */
  private boolean isSplittable(FileStatus file) {
    return lines.footerLines() == 0
        && lines.delimiter().length <= 1
        && wideCharset.isEmpty()
        && Codec.ofFile(file.name()).isEmpty();
  }

  private boolean headerFits(FileSplit first) throws IOException {
    if (lines.headerLines() == 0) {
      return true;
    }
    try (LineReader reader = new LineReader(contents(first.file(), 0), lines, 0, first.end())) {
      return reader.next().count() > 0;
    }
  }

  /** The number, from 1, of the line that holds an offset. */
  private long lineAt(FileStatus file, long offset) throws IOException {
    long count = 0;
    try (LineReader reader =
        new LineReader(
            contents(file, 0), new LineLayout(lines.delimiter(), 0, 0, false), 0, offset)) {
      for (Slices batch = reader.next(); batch.count() > 0; batch = reader.next()) {
        count += batch.count();
      }
    }
    return count;
  }

  private InputStream contents(FileStatus file, long start) throws IOException {
    InputStream stored = storedBytes(file, start);
    InputStream plain =
        Codec.ofFile(file.name()).map(codec -> codec.decompress(stored)).orElse(stored);
    if (wideCharset.isEmpty()) {
      return plain;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(plain, wideCharset.get()))
        .setCharset(UTF_8)
        .get();
  }

  private InputStream storedBytes(FileStatus file, long start) throws IOException {
    // Filling an array through a channel costs four times the processor time of FileInputStream.
    Optional<Path> local = context.files().localPath(file.location());
    InputStream input =
        local.isPresent() ? new FileInputStream(local.get().toFile()) : context.files().read(file);
    return Opening.use(
        input,
        opened -> {
          opened.skipNBytes(start);
          return opened;
        });
  }
}
