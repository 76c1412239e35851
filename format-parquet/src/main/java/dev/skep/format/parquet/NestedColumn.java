package dev.skep.format.parquet;

import static java.util.Objects.requireNonNull;

import dev.skep.core.type.ArrayType;
import dev.skep.core.type.MapType;
import dev.skep.core.type.PrimitiveType;
import dev.skep.core.type.StructType;
import dev.skep.core.type.Type;
import dev.skep.core.value.MapValue;
import dev.skep.core.value.StructValue;
import dev.skep.core.vector.WritableVector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.MessageColumnIO;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.RecordMaterializer;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.Type.Repetition;
import org.jspecify.annotations.Nullable;

/**
 * Reads an array, map or struct by the library's record assembly. The table's type, not the file's
 * annotation, decides what a group is: Hive reads a list of pairs as a map, and the reverse.
 */
final class NestedColumn implements ColumnSource {
  private final ParquetFile file;
  private final MessageColumnIO columns;
  private final RecordMaterializer<StructValue> materializer;
  private @Nullable RecordReader<StructValue> records;

  NestedColumn(org.apache.parquet.schema.Type field, Type type, ParquetFile file) {
    this.file = file;
    MessageType schema = new MessageType(file.schema().getName(), field);
    columns =
        new ColumnIOFactory(file.reader().getFileMetaData().getCreatedBy()).getColumnIO(schema);
    LeafConverter.Cell record = new LeafConverter.Cell();
    GroupConverter root = members(schema, List.of(type), List.of(0), record);
    materializer =
        new RecordMaterializer<>() {
          @Override
          public StructValue getCurrentRecord() {
            return (StructValue) requireNonNull(record.take());
          }

          @Override
          public GroupConverter getRootConverter() {
            return root;
          }
        };
  }

  @Override
  public void start(PageReadStore rowGroup) {
    records = columns.getRecordReader(rowGroup, materializer);
  }

  @Override
  public void read(WritableVector target, int rows) {
    RecordReader<StructValue> reader = requireNonNull(records);
    for (int row = 0; row < rows; row++) {
      target.set(row, reader.read().get(0));
    }
  }

  /** Converts one occurrence of a field, whether or not it repeats. */
  private Converter converter(
      org.apache.parquet.schema.Type field, Type type, Consumer<@Nullable Object> sink) {
    if (field.isPrimitive() && !type.isNested()) {
      return new LeafConverter(Leaves.of(field.asPrimitiveType(), type, file), type, sink);
    }
    GroupType group = field.isPrimitive() ? null : field.asGroupType();
    boolean collection =
        group != null
            && group.getFieldCount() == 1
            && group.getType(0).isRepetition(Repetition.REPEATED);
    return switch (type) {
      case StructType struct when group != null ->
          members(
              group,
              struct.children(),
              struct.fields().stream()
                  .map(member -> ParquetFile.indexOf(group, member.name()).orElse(-1))
                  .toList(),
              sink);
      case ArrayType array when group != null && collection -> list(group, array.element(), sink);
      case MapType map when group != null && collection && !group.getType(0).isPrimitive() ->
          map(group.getType(0).asGroupType(), map, sink);
      default -> passing(field, Leaves.refusal(field, type));
    };
  }

  private GroupConverter list(GroupType list, Type element, Consumer<@Nullable Object> sink) {
    org.apache.parquet.schema.Type repeated = list.getType(0);
    List<@Nullable Object> elements = new ArrayList<>();
    boolean single = !repeated.isPrimitive() && repeated.asGroupType().getFieldCount() == 1;
    boolean wrapped =
        switch (element.kind()) {
          case STRUCT ->
              StoredTypes.wrapsElement(list) && !repeated.asGroupType().getType(0).isPrimitive();
          case ARRAY, MAP ->
              single && !repeated.asGroupType().getType(0).isRepetition(Repetition.REPEATED);
          default -> single;
        };
    Converter child =
        wrapped
            ? members(
                repeated.asGroupType(),
                List.of(element),
                List.of(0),
                wrapper -> elements.add(((StructValue) requireNonNull(wrapper)).get(0)))
            : converter(repeated, element, elements::add);
    return new Group(List.of(child), elements::clear, () -> sink.accept(new ArrayList<>(elements)));
  }

  private GroupConverter map(GroupType repeated, MapType type, Consumer<@Nullable Object> sink) {
    Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
    Consumer<@Nullable Object> put =
        pair ->
            entries.put(((StructValue) requireNonNull(pair)).get(0), ((StructValue) pair).get(1));
    boolean wrapped = repeated.getFieldCount() == 1 && !repeated.getType(0).isPrimitive();
    GroupType entry = wrapped ? repeated.getType(0).asGroupType() : repeated;
    GroupConverter pairs =
        members(entry, type.children(), List.of(0, entry.getFieldCount() > 1 ? 1 : -1), put);
    return new Group(
        List.of(wrapped ? new Group(List.of(pairs), () -> {}, () -> {}) : pairs),
        entries::clear,
        () -> sink.accept(MapValue.of(entries)));
  }

  /**
   * Converts a group to a struct.
   *
   * @param positions for each of the types, the group's field that gives it, or -1
   */
  private GroupConverter members(
      GroupType group, List<Type> types, List<Integer> positions, Consumer<@Nullable Object> sink) {
    @Nullable Object[] values = new Object[types.size()];
    List<Converter> children = new ArrayList<>();
    List<Runnable> starts = new ArrayList<>();
    starts.add(() -> Arrays.fill(values, null));
    for (org.apache.parquet.schema.Type field : group.getFields()) {
      int member = positions.indexOf(children.size());
      if (member < 0) {
        children.add(passing(field, () -> {}));
      } else if (!field.isRepetition(Repetition.REPEATED)) {
        children.add(converter(field, types.get(member), value -> values[member] = value));
      } else if (types.get(member) instanceof ArrayType array) {
        Deque<List<@Nullable Object>> current = new ArrayDeque<>();
        starts.add(
            () -> {
              current.clear();
              current.add(new ArrayList<>());
              values[member] = current.getFirst();
            });
        children.add(converter(field, array.element(), value -> current.getFirst().add(value)));
      } else {
        children.add(passing(field, Leaves.refusal(field, types.get(member))));
      }
    }
    return new Group(
        children,
        () -> starts.forEach(Runnable::run),
        () -> sink.accept(StructValue.of(values.clone())));
  }

  /** Keeps nothing of a field, and runs the action wherever it is not NULL. */
  private static Converter passing(org.apache.parquet.schema.Type field, Runnable action) {
    if (field.isPrimitive()) {
      return new LeafConverter(
          Leaves.running(field.asPrimitiveType(), action), PrimitiveType.VOID, _ -> {});
    }
    return new Group(
        field.asGroupType().getFields().stream().map(member -> passing(member, () -> {})).toList(),
        action,
        () -> {});
  }

  private static final class Group extends GroupConverter {
    private final List<Converter> children;
    private final Runnable start;
    private final Runnable end;

    Group(List<Converter> children, Runnable start, Runnable end) {
      this.children = children;
      this.start = start;
      this.end = end;
    }

    @Override
    public Converter getConverter(int index) {
      return children.get(index);
    }

    @Override
    public void start() {
      start.run();
    }

    @Override
    public void end() {
      end.run();
    }
  }
}
