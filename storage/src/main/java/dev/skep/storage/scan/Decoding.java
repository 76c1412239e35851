package dev.skep.storage.scan;

import dev.skep.core.parcel.Recipe;
import dev.skep.core.parcel.Remade;
import dev.skep.core.parcel.Surroundings;
import dev.skep.core.type.Field;
import dev.skep.core.type.PrimitiveType;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileFormats;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.scan.FieldReader.Target;
import java.util.ArrayList;
import java.util.List;

/**
 * How the stored fields of a scan come out of the files of one layout. The files' columns stand for
 * the table's by position; one that they lack is NULL.
 *
 * @param targets for each vector that the format fills, where its values go
 */
record Decoding(FileFormat format, ReadRequest request, List<Target> targets, Recipe recipe)
    implements Remade {
  private record Binding(ScanSpec spec, Layout declared, StorageContext context) implements Recipe {
    @Override
    public Object follow(Surroundings here) {
      return of(spec, declared, context);
    }
  }

  static Decoding of(ScanSpec spec, Layout declared, StorageContext context) {
    List<Field> tableColumns = Layout.fields(spec.table().columns());
    Layout layout = declared;
    FileFormat format = FileFormats.bind(layout, context);
    Layout present = Layout.of(spec.table()).withFormat(declared.format());
    if (format.evolvesSchema() && !present.equals(declared)) {
      layout = present;
      format = FileFormats.bind(layout, context);
    }
    List<Field> fileColumns = format.definedColumns().map(Layout::fields).orElse(layout.columns());

    List<Integer> columns = new ArrayList<>();
    List<Target> targets = new ArrayList<>();
    for (int field = 0; field < spec.fields().size(); field++) {
      if (spec.fields().get(field) instanceof ScanField.Stored(int index)
          && index < fileColumns.size()) {
        columns.add(index);
        targets.add(new Target(field, fileColumns.get(index).type()));
      }
    }
    int offsets = spec.fields().indexOf(ScanField.Virtual.BLOCK_OFFSET);
    if (offsets >= 0) {
      targets.add(new Target(offsets, PrimitiveType.BIGINT));
    }
    // A sample of rows is taken before any filter, so nothing may be skipped for it.
    List<ColumnPredicate> predicates =
        spec.sample() instanceof ScanSample.Rows
            ? List.of()
            : spec.predicates().stream()
                .filter(
                    predicate ->
                        predicate.column() < fileColumns.size()
                            && fileColumns
                                .get(predicate.column())
                                .type()
                                .equals(tableColumns.get(predicate.column()).type()))
                .toList();
    return new Decoding(
        format,
        new ReadRequest(columns, predicates, offsets >= 0),
        targets,
        new Binding(spec.forOneSplit(), declared, context));
  }
}
