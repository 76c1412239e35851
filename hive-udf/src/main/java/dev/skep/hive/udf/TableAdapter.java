package dev.skep.hive.udf;

import static java.util.Objects.requireNonNull;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.type.StructType;
import dev.skep.core.value.StructValue;
import dev.skep.functions.BoundTableFunction;
import dev.skep.functions.RowGenerator;
import dev.skep.functions.declare.Call;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
    if (forwardsOnClose(user.type().getMethod("close").getDeclaringClass())) {
      throw ErrorCode.NOT_SUPPORTED.of(
          "a table function that gives rows when it is closed, as "
              + user.type().getName()
              + " does");
    }
    ObjectInspector[] inspectors = Inspectors.ofArguments(call);
    Settings settings = call.context().settings();
    StructType columns =
        (StructType) Inspectors.typeOf(new TableAdapter(user, inspectors, settings).output);
    return call.takingAsGiven()
        .generating(
            columns.fields(), () -> user.run(() -> new TableAdapter(user, inspectors, settings)));
  }

  /**
   * An engine does not say when a thread has seen its last row, so such rows would go missing
   * unseen.
   */
  private static boolean forwardsOnClose(Class<?> type) {
    try (InputStream code =
        type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
      return reachesForward(
          ClassFile.of().parse(requireNonNull(code).readAllBytes()).methods(),
          "close",
          new HashSet<>());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean reachesForward(List<MethodModel> methods, String name, Set<String> seen) {
    return name.equals("forward")
        || (seen.add(name)
            && methods.stream()
                .filter(method -> method.methodName().equalsString(name))
                .flatMap(method -> method.code().stream())
                .flatMap(CodeModel::elementStream)
                .anyMatch(
                    element ->
                        element instanceof InvokeInstruction invoke
                            && reachesForward(methods, invoke.name().stringValue(), seen)));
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
}
