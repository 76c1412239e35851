package dev.skep.format.records.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Longs;
import dev.skep.core.Notices;
import dev.skep.core.setting.Setting;
import dev.skep.core.value.Bytes;
import dev.skep.format.records.container.LineLayout;
import dev.skep.format.records.json.JsonSerDe;
import dev.skep.format.records.serde.SerDe;
import dev.skep.format.records.serde.SerDeProperties;
import dev.skep.format.records.serde.StructuredSerDe;
import dev.skep.format.records.serde.TabularSerDe;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Judges each text file of a table by its first lines, where Hive would turn a misfit into NULLs
 * without a word. It must never stop a sound job, so it asks less of files that programs wrote.
 */
public final class InputCheck {
  /** How much of a file's start the check needs. */
  public static final int SAMPLE_BYTES = 1 << 16;

  public static final Setting<Boolean> ENABLED =
      Setting.ofBoolean("skep.input.check", true)
          .doc(
              "Whether a text file that does not fit its table is refused. A table property of this name overrides it.");

  /** So that a folder of a thousand like files does not give a thousand notices. */
  private static final int MAX_NOTICED_FILES = 3;

  private static final Pattern JOB_OUTPUT =
      Pattern.compile("\\d{6,}_\\d+(_copy_\\d+)*(\\.\\w+)*|part-.*");

  private final Layout layout;
  private final SerDe serde;
  private final Charset charset;
  private final LineLayout declared;
  private final Notices notices;
  private final boolean enabled;
  private final long columnsChanged;
  private final AtomicInteger noticedFiles = new AtomicInteger();

  /** Takes the SerDe as it reads UTF-8, and the encoding of the lines that it is given. */
  public InputCheck(
      Layout layout, StorageContext context, SerDe serde, Charset charset, LineLayout declared) {
    this.layout = layout;
    this.serde = serde;
    this.charset = charset;
    this.declared = declared;
    this.notices = context.notices();
    this.enabled =
        !serde.isBinary()
            && SerDeProperties.flag(layout, ENABLED.key(), context.settings().get(ENABLED));
    this.columnsChanged =
        layout.property(Layout.COLUMNS_CHANGED).map(Longs::tryParse).orElse(Long.MIN_VALUE);
  }

  public boolean isEnabled() {
    return enabled;
  }

  /** Fails if a file that starts with these bytes must not be loaded. */
  public void checkLoad(FileStatus file, byte[] head) throws IOException {
    Optional<ForeignFormat> foreign = ForeignFormat.of(head);
    if (foreign.filter(format -> enabled || format.isKnownToHive()).isPresent()) {
      throw foreign.get().failure();
    }
    if (enabled && foreign.isEmpty()) {
      judge(file, head, IntStream.range(0, layout.columns().size()).boxed().toList());
    }
  }

  /** Fails if these columns of the file must not be read, and otherwise says where its rows are. */
  public LineLayout checkScan(FileStatus file, byte[] head, List<Integer> wanted)
      throws IOException {
    Optional<ForeignFormat> foreign = ForeignFormat.of(head);
    if (foreign.isPresent()) {
      throw foreign.get().failure();
    }
    int headerLines =
        predatesColumns(file) ? oldHeaderLines(file, head) : judge(file, head, wanted);
    return lines(file, headerLines);
  }

  /** Where the file's rows are, for a reader that does not see its start. */
  public LineLayout lines(FileStatus file) {
    return lines(file, declared.headerLines());
  }

  private LineLayout lines(FileStatus file, int headerLines) {
    return new LineLayout(
        declared.delimiter(), headerLines, declared.footerLines(), skipsEmptyLines(file));
  }

  /** Whether the file's empty lines are no rows. In a table of one column they may well be. */
  private boolean skipsEmptyLines(FileStatus file) {
    if (!enabled || isJobOutput(file)) {
      return false;
    }
    return serde instanceof JsonSerDe
        ? !SerDeProperties.flag(layout, JsonSerDe.NULL_EMPTY_LINES, false)
        : layout.columns().size() > 1 && !predatesColumns(file);
  }

  /** Gives the number of lines to skip. */
  private int judge(FileStatus file, byte[] head, List<Integer> wanted) throws IOException {
    Verdicts verdicts =
        new Verdicts(
            file.location(), layout.table() == null ? "its table" : "table " + layout.table());
    int headerLines = declared.headerLines();
    if (isJobOutput(file)) {
      if (serde instanceof TabularSerDe tabular) {
        new SeparatorCheck(tabular, layout).run(inUtf8(Sample.of(head, declared)), verdicts);
      }
    } else {
      EncodingCheck.refuseWide(head, verdicts);
      Sample sample = Sample.of(head, declared);
      EncodingCheck.run(sample, charset, this::textsOf, verdicts);
      if (serde instanceof TabularSerDe tabular && !isOneString()) {
        headerLines =
            new TabularCheck(tabular, layout, wanted, verdicts).run(inUtf8(sample), headerLines);
      } else if (serde instanceof StructuredSerDe structured) {
        new StructureCheck(verdicts).run(inUtf8(sample), structured, layout.columns(), wanted);
      }
    }
    if (!verdicts.notices().isEmpty() && noticedFiles.incrementAndGet() <= MAX_NOTICED_FILES) {
      verdicts.notices().forEach(notices::notice);
    }
    return headerLines;
  }

  /** An old file is not judged, but a header that was skipped must not turn into a row. */
  private int oldHeaderLines(FileStatus file, byte[] head) throws IOException {
    if (serde instanceof TabularSerDe tabular && !isJobOutput(file)) {
      Sample sample = inUtf8(Sample.of(head, declared));
      if (new HeaderCheck(tabular, layout.columns(), declared.headerLines())
          .skipsFirstLine(sample)) {
        return sample.lines().getFirst().number();
      }
    }
    return declared.headerLines();
  }

  /** A separator may be a byte that is no character, and so may any byte of a BINARY column. */
  private List<Bytes> textsOf(Bytes line) {
    if (!(serde instanceof TabularSerDe tabular) || !charset.equals(UTF_8)) {
      return List.of(line);
    }
    List<Bytes> cells = tabular.cells(line);
    return IntStream.range(0, Math.min(cells.size(), layout.columns().size()))
        .filter(column -> tabular.isSpeltInText(layout.columns().get(column).type()))
        .mapToObj(cells::get)
        .toList();
  }

  private Sample inUtf8(Sample sample) {
    return charset.equals(UTF_8) ? sample : sample.decodedFrom(charset);
  }

  private boolean isOneString() {
    return layout.columns().size() == 1 && layout.columns().getFirst().type().isText();
  }

  private boolean predatesColumns(FileStatus file) {
    return file.modifiedAt().toEpochMilli() <= columnsChanged;
  }

  private static boolean isJobOutput(FileStatus file) {
    return JOB_OUTPUT.matcher(file.name()).matches();
  }
}
