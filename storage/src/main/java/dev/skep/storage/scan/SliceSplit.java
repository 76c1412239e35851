package dev.skep.storage.scan;

import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.handler.HandledTable;
import dev.skep.storage.handler.Slice;
import dev.skep.storage.handler.StorageHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * A slice of a storage handler's table as a part of a scan.
 *
 * @param number its place among the scan's slices
 */
record SliceSplit(ScanSpec spec, Slice slice, int number, StorageContext context)
    implements ScanSplit {
  static List<SliceSplit> all(ScanSpec spec, StorageContext context) {
    if (spec.sample() instanceof ScanSample.Percent || spec.sample() instanceof ScanSample.Size) {
      throw ErrorCode.NOT_SUPPORTED.of(
          "a sample by size of " + spec.table().name() + ", which has no files");
    }
    ScanSpec fields = ScanSpec.of(spec.table(), List.of(), spec.fields());
    List<SliceSplit> splits = new ArrayList<>();
    for (Slice slice : bind(spec, context).slices(spec.predicates())) {
      splits.add(new SliceSplit(fields, slice, splits.size(), context));
    }
    return splits;
  }

  @Override
  public OptionalLong bytes() {
    return OptionalLong.of(slice.bytes());
  }

  @Override
  public Reader open() {
    List<Integer> columns = new ArrayList<>();
    List<FieldReader.Target> targets = new ArrayList<>();
    for (int field = 0; field < spec.fields().size(); field++) {
      if (spec.fields().get(field) instanceof ScanField.Stored stored) {
        columns.add(stored.index());
        targets.add(new FieldReader.Target(field, stored.type(spec.table())));
      }
    }
    FieldReader.Source source =
        new FieldReader.Source(
            spec.table().storage().location(),
            List.of(),
            targets,
            () -> bind(spec, context).open(slice, columns));
    return new FieldReader(spec, source, number, context);
  }

  private static HandledTable bind(ScanSpec spec, StorageContext context) {
    return StorageHandlers.bind(Layout.of(spec.table()), context).orElseThrow();
  }
}
