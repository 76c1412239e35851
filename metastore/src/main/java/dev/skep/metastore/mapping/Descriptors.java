package dev.skep.metastore.mapping;

import static com.google.common.base.Strings.emptyToNull;
import static com.google.common.base.Strings.nullToEmpty;
import static dev.skep.metastore.mapping.Structs.orEmpty;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import dev.skep.catalog.Bucketing;
import dev.skep.catalog.Bucketing.SortColumn;
import dev.skep.catalog.Skew;
import dev.skep.catalog.Storage;
import dev.skep.catalog.StorageFormat;
import dev.skep.catalog.TableColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.hive.metastore.api.Order;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.SkewedInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.jspecify.annotations.Nullable;

/** The storage of a table or partition as the metastore's storage descriptor. */
record Descriptors(Locations locations) {
  private static final int ASCENDING = 1;
  private static final int DESCENDING = 0;

  /** The partition of a view has no descriptor. */
  Storage storage(@Nullable StorageDescriptor descriptor) {
    if (descriptor == null) {
      return Storage.NONE;
    }
    SerDeInfo serde = requireNonNullElse(descriptor.getSerdeInfo(), new SerDeInfo());
    return new Storage(
        locations.internal(descriptor.getLocation()),
        new StorageFormat(
            nullToEmpty(descriptor.getInputFormat()),
            nullToEmpty(descriptor.getOutputFormat()),
            nullToEmpty(serde.getSerializationLib())),
        new TreeMap<>(orEmpty(serde.getParameters())),
        bucketing(descriptor),
        skew(descriptor));
  }

  /** The earlier descriptor, if there is one, with only what differs from it changed. */
  StorageDescriptor descriptor(
      Storage storage, List<TableColumn> columns, @Nullable StorageDescriptor earlier) {
    StorageDescriptor descriptor = earlier == null ? blank() : earlier.deepCopy();
    Storage before = storage(descriptor);
    descriptor.setCols(Columns.fields(columns, descriptor.getCols()));
    if (!before.location().equals(storage.location())) {
      descriptor.setLocation(locations.published(storage.location()));
    }
    descriptor.setInputFormat(emptyToNull(storage.format().inputFormat()));
    descriptor.setOutputFormat(emptyToNull(storage.format().outputFormat()));
    SerDeInfo serde = requireNonNullElse(descriptor.getSerdeInfo(), new SerDeInfo());
    serde.setSerializationLib(emptyToNull(storage.format().serde()));
    serde.setParameters(storage.serdeProperties());
    descriptor.setSerdeInfo(serde);
    if (!before.bucketing().equals(storage.bucketing())) {
      setBucketing(descriptor, storage.bucketing());
    }
    if (!before.skew().equals(storage.skew())) {
      setSkew(descriptor, storage.skew());
    }
    return descriptor;
  }

  private StorageDescriptor blank() {
    StorageDescriptor descriptor = new StorageDescriptor();
    descriptor.setCompressed(false);
    descriptor.setParameters(Map.of());
    setBucketing(descriptor, Bucketing.NONE);
    setSkew(descriptor, Skew.NONE);
    return descriptor;
  }

  private static Bucketing bucketing(StorageDescriptor descriptor) {
    if (descriptor.getBucketColsSize() == 0) {
      return Bucketing.NONE;
    }
    return new Bucketing(
        lowerCase(requireNonNull(descriptor.getBucketCols())),
        descriptor.getNumBuckets(),
        orEmpty(descriptor.getSortCols()).stream()
            .map(
                key ->
                    new SortColumn(
                        requireNonNull(key.getCol()).toLowerCase(Locale.ROOT),
                        key.getOrder() == ASCENDING))
            .toList());
  }

  private static void setBucketing(StorageDescriptor descriptor, Bucketing bucketing) {
    descriptor.setBucketCols(bucketing.columns());
    descriptor.setNumBuckets(bucketing.count());
    descriptor.setSortCols(
        bucketing.sortedBy().stream()
            .map(key -> new Order(key.name(), key.ascending() ? ASCENDING : DESCENDING))
            .toList());
  }

  private Skew skew(StorageDescriptor descriptor) {
    SkewedInfo skew = descriptor.getSkewedInfo();
    if (skew == null || skew.getSkewedColNamesSize() == 0) {
      return Skew.NONE;
    }
    return new Skew(
        lowerCase(requireNonNull(skew.getSkewedColNames())),
        orEmpty(skew.getSkewedColValues()),
        descriptor.isStoredAsSubDirectories(),
        skew.isSetSkewedColValueLocationMaps()
            ? Maps.transformValues(skew.getSkewedColValueLocationMaps(), locations::internal)
            : Map.of());
  }

  private void setSkew(StorageDescriptor descriptor, Skew skew) {
    Map<List<String>, String> folders = new HashMap<>();
    skew.locations()
        .forEach((values, folder) -> folders.put(values, nullToEmpty(locations.published(folder))));
    descriptor.setSkewedInfo(new SkewedInfo(skew.columns(), skew.values(), folders));
    descriptor.setStoredAsSubDirectories(skew.storedAsDirectories());
  }

  private static List<String> lowerCase(List<String> names) {
    return names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
  }
}
