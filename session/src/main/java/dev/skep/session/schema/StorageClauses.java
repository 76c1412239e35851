package dev.skep.session.schema;

import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.core.error.Span;
import dev.skep.core.setting.Settings;
import dev.skep.session.lookup.Lookups;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.FormatNames;
import dev.skep.storage.handler.StorageHandlers;
import dev.skep.syntax.tree.BucketClause;
import dev.skep.syntax.tree.Identifier;
import dev.skep.syntax.tree.RowFormat;
import dev.skep.syntax.tree.SkewClause;
import dev.skep.syntax.tree.SortItem;
import dev.skep.syntax.tree.StoredAs;
import dev.skep.syntax.tree.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the clauses that say how rows are stored into the catalog's terms. */
public final class StorageClauses {
  private static final ErrorCode INVALID_SKEW =
      ErrorCode.semantic("INVALID_SKEW", 10206, "Invalid SKEWED BY clause: %s");

  private StorageClauses() {}

  /**
   * The storage, with no location, that ROW FORMAT and STORED AS describe.
   *
   * @param otherwise the format when there is no STORED AS
   */
  public static Storage storage(
      @Nullable RowFormat rowFormat,
      @Nullable StoredAs storedAs,
      StorageFormat otherwise,
      Settings settings) {
    Storage plain =
        Storage.NONE.withFormat(otherwise).withSerdeProperties(Map.of("serialization.format", "1"));
    return apply(plain, rowFormat, storedAs, settings);
  }

  /** Overrides a storage with those of the two clauses that are present. */
  static Storage apply(
      Storage base, @Nullable RowFormat rowFormat, @Nullable StoredAs storedAs, Settings settings) {
    Storage storage = storedAs == null ? base : base.withFormat(format(storedAs, settings));
    if (storedAs instanceof StoredAs.Handler handler) {
      // The handler has the last word on the SerDe, whichever one ROW FORMAT names.
      Storage formatted =
          apply(storage, rowFormat instanceof RowFormat.SerDe ? null : rowFormat, null, settings);
      Map<String, String> ofRows =
          rowFormat instanceof RowFormat.SerDe serDe ? serDe.properties() : Map.of();
      return withSerDe(formatted, null, PropertyMaps.merge(ofRows, handler.properties()));
    }
    return switch (rowFormat) {
      case null -> storage;
      case RowFormat.Delimited delimited -> withSerDe(storage, null, delimited.serdeProperties());
      case RowFormat.SerDe serDe -> withSerDe(storage, serDe.className(), serDe.properties());
    };
  }

  public static Storage withSerDe(
      Storage storage, @Nullable Text className, Map<String, String> properties) {
    StorageFormat format =
        className == null ? storage.format() : storage.format().withSerde(serDe(className));
    return storage
        .withFormat(format)
        .withSerdeProperties(PropertyMaps.merge(storage.serdeProperties(), properties));
  }

  public static StorageFormat format(StoredAs clause, Settings settings) {
    return switch (clause) {
      case StoredAs.Named(Span _, Identifier name) -> {
        try {
          yield FormatNames.storedAs(name.text(), settings);
        } catch (SkepException e) {
          throw e.at(name.span());
        }
      }
      case StoredAs.Classes(Span _, Text input, Text output, Text serDe) ->
          new StorageFormat(
              known(
                  input,
                  "input format",
                  standard ->
                      new StorageFormat(input.value(), standard.outputFormat(), standard.serde())),
              outputFormat(output),
              serDe == null ? settings.get(FormatNames.DEFAULT_SERDE) : serDe(serDe));
      case StoredAs.Handler(Span span, Text handler, _) -> {
        try {
          yield StorageHandlers.formatOf(handler.value());
        } catch (SkepException e) {
          throw e.at(span);
        }
      }
    };
  }

  /**
   * Files are written in the form that the input format reads, so any output format will do, but
   * for those of Hadoop's that write no table's rows.
   */
  private static String outputFormat(Text className) {
    String name = className.value();
    if (!name.endsWith("OutputFormat")
        || name.matches("org\\.apache\\.hadoop\\.mapred\\.(?!(Text|SequenceFile)OutputFormat).*")) {
      throw DdlErrors.INVALID_DEFINITION.at(
          className.span(), className.value() + " is not an output format for tables");
    }
    return className.value();
  }

  private static String serDe(Text className) {
    return known(className, "SerDe", standard -> standard.withSerde(className.value()));
  }

  /**
   * A class name that some format understands. The three names need not fit each other yet, since
   * scripts change them one ALTER TABLE at a time.
   */
  private static String known(
      Text className, String role, UnaryOperator<StorageFormat> substitute) {
    if (FormatNames.standard().stream().map(substitute).noneMatch(FileFormats::isSupported)) {
      throw ErrorCode.NOT_SUPPORTED.at(className.span(), "the " + role + " " + className.value());
    }
    return className.value();
  }

  public static Bucketing bucketing(BucketClause clause, List<TableColumn> columns) {
    List<Bucketing.SortColumn> sortedBy = new ArrayList<>();
    for (BucketClause.SortColumn key : clause.sortedBy()) {
      if (key.nulls() == (key.descending() ? SortItem.Nulls.FIRST : SortItem.Nulls.LAST)) {
        throw ErrorCode.NOT_SUPPORTED.at(
            key.column().span(), "buckets sorted with NULL as the greatest value");
      }
      sortedBy.add(
          new Bucketing.SortColumn(
              columns.get(Lookups.column(key.column(), columns)).name(), !key.descending()));
    }
    return new Bucketing(Lookups.columnNames(clause.columns(), columns), clause.count(), sortedBy);
  }

  public static Skew skew(SkewClause clause, List<TableColumn> columns) {
    List<String> names = Lookups.columnNames(clause.columns(), columns);
    if (Set.copyOf(names).size() < names.size()) {
      throw INVALID_SKEW.at(clause.span(), "it names a column twice");
    }
    for (List<String> values : clause.values()) {
      if (values.size() != clause.columns().size()) {
        throw INVALID_SKEW.at(
            clause.span(),
            "%s does not have one value for each of %s".formatted(values, clause.columns()));
      }
    }
    return new Skew(names, clause.values(), clause.storedAsDirectories(), Map.of());
  }
}
