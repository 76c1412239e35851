package dev.skep.hive.udf;

import dev.skep.core.setting.Settings;
import dev.skep.core.type.StructType;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.RowGenerator;
import dev.skep.functions.declare.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** A user's GenericUDTF, as one thread runs it. */
final class TableAdapter implements RowGenerator {
  private final UserClass user;
  private final ObjectInspector[] inspectors;
  private final GenericUDTF function;
  private final StructObjectInspector output;
  private final List<StructValue> forwarded = new ArrayList<>();

  private TableAdapter(UserClass user, ObjectInspector[] inspectors, Settings settings)
      throws HiveException, ReflectiveOperationException {
    List<String> names =
        IntStream.range(0, inspectors.length).mapToObj(index -> "_col" + index).toList();
    this.user = user;
    this.inspectors = inspectors;
    this.function = user.newInstance(GenericUDTF.class);
    JobSettings.configure(user, settings, function::configure);
    this.output =
        function.initialize(
            ObjectInspectorFactory.getStandardStructObjectInspector(names, List.of(inspectors)));
    function.setCollector(row -> forwarded.add(HiveValues.structFromHive(row, output)));
  }

  static BoundTableFunction bind(UserClass user, Call call)
      throws HiveException, ReflectiveOperationException {
    ObjectInspector[] inspectors = Inspectors.ofArguments(call);
    Settings settings = call.context().settings();
    StructType columns =
        (StructType) Inspectors.typeOf(new TableAdapter(user, inspectors, settings).output);
    Supplier<RowGenerator> generators =
        () -> user.run(() -> new TableAdapter(user, inspectors, settings));
    return CloseAnalysis.mayForward(user.type())
        ? call.takingAsGiven().generatingToTheEnd(columns.fields(), generators)
        : call.takingAsGiven().generating(columns.fields(), generators);
  }

  @Override
  public List<StructValue> rows(List<@Nullable Object> arguments) {
    return user.run(
        () -> {
          forwarded.clear();
          function.process(HiveValues.toHive(arguments, inspectors));
          return List.copyOf(forwarded);
        });
  }

  @Override
  public List<StructValue> finish() {
    return user.run(
        () -> {
          forwarded.clear();
          function.close();
          return List.copyOf(forwarded);
        });
  }
}
