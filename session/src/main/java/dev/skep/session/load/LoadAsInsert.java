package dev.skep.session.load;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Catalog;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import dev.skep.core.error.Span;
import dev.skep.session.access.guard.DefinitionChecks;
import dev.skep.session.query.DataStatements;
import dev.skep.session.query.SelectAll;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Warehouse;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FormatNames;
import dev.skep.storage.format.Layout;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import dev.skep.syntax.tree.DataStatement;
import dev.skep.syntax.tree.Destination;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.PartitionSpec;
import dev.skep.syntax.tree.StorageStatement;
import dev.skep.syntax.tree.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads files by inserting from a temporary table over them, whose last columns are the partition
 * columns that were given no value. As in Hive, the files stay where they are.
 */
final class LoadAsInsert {
  private final StorageStatement.Load load;
  private final Table table;
  private final StatementContext context;
  private final Warehouse warehouse;

  LoadAsInsert(StorageStatement.Load load, Table table, StatementContext context) {
    this.load = load;
    this.table = table;
    this.context = context;
    warehouse = context.warehouse();
  }

  void run(List<FileStatus> sources) throws IOException {
    List<FileStatus> files = new ArrayList<>();
    for (FileStatus source : sources) {
      files.addAll(warehouse.files().dataFiles(source.location()));
    }
    Location scratch = warehouse.newScratchLocation();
    Table input = inputTable(folderOf(sources, files, scratch), scratch.name());
    if (context.settings().get(LoadData.CHECK_FORMAT)) {
      FileFormats.checkLoad(Layout.of(input), files, context.storageContext());
    }
    apply(new CatalogChange.CreateTable(input));
    try {
      DataStatements.run(insertFrom(input.name()), context);
    } finally {
      apply(new CatalogChange.DropTable(input.name()));
      warehouse.files().delete(scratch);
    }
  }

  /** A location that holds just these files: their own if there is one, and else a copy. */
  private Location folderOf(List<FileStatus> sources, List<FileStatus> files, Location scratch)
      throws IOException {
    Location first = sources.getFirst().location();
    if (sources.size() == 1) {
      return first;
    }
    if (warehouse.files().list(first.parent()).stream()
        .filter(entry -> !entry.location().isHidden())
        .toList()
        .equals(sources)) {
      return first.parent();
    }
    for (int i = 0; i < files.size(); i++) {
      warehouse
          .files()
          .copy(
              files.get(i).location(),
              scratch.child("%09d".formatted(i)).child(files.get(i).name()));
    }
    return scratch;
  }

  private Table inputTable(Location location, String suffix) {
    PartitionSpec spec = load.partition();
    List<String> given =
        spec == null
            ? List.of()
            : spec.entries().stream()
                .filter(entry -> entry.value() != null)
                .map(entry -> entry.column().name())
                .toList();
    StorageFormat format = table.storage().format();
    Text inputFormat = load.inputFormat();
    Text serde = load.serDe();
    if (inputFormat != null && serde != null) {
      format =
          new StorageFormat(
              inputFormat.value(), outputFormatFor(inputFormat.value()), serde.value());
      if (context.guard().isPresent()) {
        DefinitionChecks.checkFormat(format);
      }
    }
    return table
        .withName(
            new TableName(
                table.name().database(),
                table.name().name() + "__temp_table_for_load_data__" + suffix))
        .withColumns(
            table.allColumns().stream().filter(column -> !given.contains(column.name())).toList())
        .withPartitionColumns(List.of())
        .withStorage(
            new Storage(
                location.toString(),
                format,
                table.storage().serdeProperties(),
                Bucketing.NONE,
                Skew.NONE))
        .withIndexes(List.of())
        .withKind(Table.Kind.EXTERNAL)
        .withTemporary(true);
  }

  private String outputFormatFor(String inputFormat) {
    return FormatNames.standard().stream()
        .filter(known -> known.inputFormat().equals(inputFormat))
        .findFirst()
        .orElse(StorageFormat.TEXTFILE)
        .outputFormat();
  }

  private DataStatement insertFrom(TableName input) {
    Span span = load.path().span();
    var name =
        new dev.skep.syntax.tree.TableName(
            span,
            new Identifier(span, input.database(), true),
            new Identifier(span, input.name(), true));

    Destination destination =
        new Destination.Table(
            load.span(), load.overwrite(), load.table(), load.partition(), false, List.of());
    return new DataStatement.Insert(
        load.span(),
        List.of(),
        null,
        List.of(new DataStatement.Insert.Branch(destination, SelectAll.from(name, null))));
  }

  private void apply(CatalogChange change) {
    warehouse.catalog().apply(List.of(change), Catalog.Durability.DEFERRED);
  }
}
