package dev.skep.session.query;

import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.core.type.Field;
import dev.skep.planner.analyzer.AnalyzedQuery;
import dev.skep.planner.analyzer.InsertTarget;
import dev.skep.session.schema.StorageClauses;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Transaction;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.Location;
import dev.skep.storage.fs.PathResolver;
import dev.skep.storage.write.WriteSpec;
import dev.skep.syntax.tree.Destination;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The folder of INSERT … DIRECTORY. */
final class DirectoryTarget implements Target {
  private final AnalyzedQuery query;
  private final boolean overwrite;
  private final Location folder;
  private final Layout layout;

  DirectoryTarget(InsertTarget.IntoDirectory target, StatementContext context) {
    Destination.Directory destination = target.destination();
    PathResolver paths = context.warehouse().paths();
    String path = destination.path().value();
    Storage storage =
        StorageClauses.storage(
            destination.rowFormat(),
            destination.storedAs(),
            StorageFormat.TEXTFILE,
            context.settings());
    context.guard().ifPresent(guard -> guard.definitions().checkStorage(storage, Map.of()));
    // The files are no table's, so Hive numbers their columns where a format stores names.
    List<Field> columns =
        IntStream.range(0, target.query().columns().size())
            .mapToObj(
                index -> new Field("_col" + index, target.query().columns().get(index).type()))
            .toList();
    this.query = target.query();
    this.overwrite = destination.overwrite();
    this.folder = destination.local() ? paths.resolveLocal(path) : paths.resolve(path);
    this.layout = new Layout(null, storage.format(), columns, storage.serdeProperties());
  }

  @Override
  public AnalyzedQuery query() {
    return query;
  }

  @Override
  public void declare(Access access) {
    access.export(folder);
  }

  @Override
  public Optional<Staged> stage(Transaction transaction) {
    if (overwrite) {
      transaction.files().checkMayExportTo(folder);
    }
    Location staged = transaction.files().stage(folder);
    return Optional.of(
        new Staged(
            WriteSpec.of(staged, layout),
            (_, claims) -> {
              claims.claim(folder.toString(), overwrite);
              if (overwrite) {
                transaction.files().export(staged, folder);
              } else {
                transaction.files().createFolder(folder);
                transaction.files().addFiles(staged, folder);
              }
            }));
  }

  @Override
  public String toString() {
    return (overwrite ? "Overwrite directory " : "Insert into directory ") + folder;
  }
}
