package dev.skep.session.show;

import dev.skep.catalog.Partition;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.Table;
import dev.skep.catalog.View;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.handler.StorageHandlers;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sections that DESCRIBE FORMATTED adds below the columns. */
final class FormattedDetails {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US);

  private final Report report;
  private final StatementContext context;

  FormattedDetails(Report report, StatementContext context) {
    this.report = report;
    this.context = context;
  }

  /** The table has the partition's columns and storage, if there is a partition. */
  void add(Table table, @Nullable Partition partition) {
    if (partition == null) {
      addTable(table);
    } else {
      addPartition(table, partition);
    }
    addProperties(
        partition == null ? "Table Parameters:" : "Partition Parameters:",
        ShownProperties.withStatistics(table, partition, context));
    addStorage(table);
    View view = table.view();
    if (view != null) {
      report.addSection("# View Information");
      report.addPadded("Original Query:", view.originalText());
      report.addPadded("Expanded Query:", view.expandedText());
    }
    ConstraintDetails.addFormatted(report, table);
  }

  private void addTable(Table table) {
    report.addSection("# Detailed Table Information");
    report.addPadded("Database:", table.name().database());
    report.addPadded("OwnerType:", table.owner().kind().name());
    report.addPadded("Owner:", table.owner().name());
    addTimes(table.createdAt());
    report.addPadded("Retention:", "0");
    addLocation(table);
    report.addPadded("Table Type:", TableReports.typeOf(table));
  }

  private void addPartition(Table table, Partition partition) {
    report.addSection("# Detailed Partition Information");
    report.addPadded("Partition Value:", partition.values().toString());
    report.addPadded("Database:", table.name().database());
    report.addPadded("Table:", table.name().name());
    addTimes(partition.createdAt());
    addLocation(table);
  }

  private void addTimes(Instant createdAt) {
    report.addPadded(
        "CreateTime:", TIME.format(createdAt.atZone(context.environment().clock().getZone())));
    report.addPadded("LastAccessTime:", "UNKNOWN");
  }

  private void addLocation(Table table) {
    if (!table.isView()) {
      report.addPadded("Location:", table.storage().location());
    }
  }

  private void addStorage(Table table) {
    Storage storage = table.storage();
    report.addSection("# Storage Information");
    report.addPadded("SerDe Library:", table.isView() ? "null" : storage.format().serde());
    boolean handled = StorageHandlers.isHandled(table);
    report.addPadded("InputFormat:", handled ? "null" : storage.format().inputFormat());
    report.addPadded("OutputFormat:", handled ? "null" : storage.format().outputFormat());
    report.addPadded("Compressed:", "No");
    report.addPadded("Num Buckets:", Integer.toString(storage.bucketing().count()));
    report.addPadded("Bucket Columns:", storage.bucketing().columns().toString());
    report.addPadded("Sort Columns:", ExtendedDetails.sortColumns(storage.bucketing()));
    Skew skew = storage.skew();
    if (skew.storedAsDirectories()) {
      report.addPadded("Stored As SubDirectories:", "Yes");
    }
    if (skew.isSkewed()) {
      report.addPadded("Skewed Columns:", skew.columns().toString());
      report.addPadded("Skewed Values:", skew.values().toString());
    }
    if (!skew.locations().isEmpty()) {
      report.addPadded("Skewed Value to Path:", skew.locations().toString());
    }
    addProperties("Storage Desc Params:", ShownProperties.visible(storage.serdeProperties()));
  }

  private void addProperties(String heading, Map<String, String> properties) {
    if (!properties.isEmpty()) {
      report.add(heading);
      properties.forEach(
          (key, value) ->
              report.add("", Report.pad(key), Report.pad(ShownProperties.escape(value))));
    }
  }
}
