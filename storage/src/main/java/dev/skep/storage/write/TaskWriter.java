package dev.skep.storage.write;

import static java.util.Objects.requireNonNull;

import com.google.common.io.Closer;
import dev.skep.core.vector.Batch;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FileMaker;
import dev.skep.storage.format.Opening;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.handler.StorageHandlers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the rows of one task, one file for each destination. One thread uses it at a time.
 *
 * <p>Memory is bounded however many files there are. Only the first few are open while rows arrive;
 * the rows of later ones wait in a {@link Backlog} and are written by {@link #finish}, as many
 * files at a time.
 */
public final class TaskWriter implements AutoCloseable {
  /** How many files are open at once. A file's number divided by this is its turn. */
  static final int OPEN_FILES = 32;

  private final WriteSpec spec;
  private final StorageContext context;
  private final FileMaker format;
  private final Router router;
  private final Backlog backlog;
  private final Map<Integer, OpenFile> open = new HashMap<>();
  private final List<WriteResult.WrittenPartition> written = new ArrayList<>();

  private static final class OpenFile {
    private final Router.Destination destination;
    private final BatchWriter writer;
    private long rows;

    OpenFile(Router.Destination destination, BatchWriter writer) {
      this.destination = destination;
      this.writer = writer;
    }
  }

  TaskWriter(WriteSpec spec, int task, StorageContext context) {
    this.spec = spec;
    this.context = context;
    this.format =
        StorageHandlers.bind(spec.layout(), context)
            .<FileMaker>map(handled -> handled)
            .orElseGet(() -> FileFormats.bind(spec.layout(), context));
    // Readers know compressed text by its suffix, so that stays whatever the extension.
    String extension = context.settings().get(WriteSpec.FILE_EXTENSION);
    this.router =
        new Router(
            spec,
            task,
            extension.endsWith(format.suffix()) ? extension : extension + format.suffix(),
            context);
    this.backlog =
        new Backlog(
            spec.folder().child(".backlog-" + task), spec.layout().columns(), context.files());
  }

  public void write(Batch batch) {
    if (batch.rows() == 0) {
      return;
    }
    int[] numbers = router.route(batch);
    Batch stored =
        new Batch(batch.columns().subList(0, spec.layout().columns().size()), batch.rows());
    for (Selection selection : Selection.group(stored, numbers)) {
      if (selection.group() < OPEN_FILES) {
        append(selection.group(), selection.batch());
      } else {
        backlog.add(selection.group(), selection.batch());
      }
    }
  }

  /** Completes every file. */
  public WriteResult finish() {
    completeOpenFiles();
    backlog.replay(this::append, this::completeOpenFiles);
    return new WriteResult(written);
  }

  /** Lets go of files that {@link #finish} has not completed. They go with the staging folder. */
  @Override
  public void close() {
    try (Closer closer = Closer.create()) {
      closer.register(backlog);
      open.values().forEach(file -> closer.register(file.writer));
      open.clear();
    } catch (IOException e) {
      throw DataFileErrors.unwritable(spec.folder(), e);
    }
  }

  private void append(int number, Batch batch) {
    OpenFile file = open.computeIfAbsent(number, _ -> create(router.destination(number)));
    try {
      file.writer.write(batch);
      file.rows += batch.rows();
    } catch (IOException e) {
      throw DataFileErrors.unwritable(file.destination.file(), e);
    }
  }

  private OpenFile create(Router.Destination destination) {
    try {
      return new OpenFile(
          destination, Opening.use(context.files().create(destination.file()), format::create));
    } catch (IOException e) {
      throw DataFileErrors.unwritable(destination.file(), e);
    }
  }

  private void completeOpenFiles() {
    for (int number : List.copyOf(open.keySet())) {
      OpenFile file = requireNonNull(open.remove(number));
      Router.Destination destination = file.destination;
      try {
        file.writer.close();
      } catch (IOException e) {
        throw DataFileErrors.unwritable(destination.file(), e);
      }
      written.add(
          new WriteResult.WrittenPartition(
              destination.values(),
              destination.partitionFolder(),
              List.of(destination.file()),
              file.rows));
    }
  }
}
