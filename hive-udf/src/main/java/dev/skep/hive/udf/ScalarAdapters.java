package dev.skep.hive.udf;

import dev.skep.core.setting.Settings;
import dev.skep.core.type.Type;
import dev.skep.functions.BoundScalar;
import dev.skep.functions.declare.Call;
import dev.skep.functions.declare.Parameters;
import dev.skep.functions.declare.RowFunction;
import dev.skep.functions.declare.ScalarBuilder;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Binds a user's UDF or GenericUDF. Each thread gets an instance of its own, as each of Hive's
 * tasks does.
 */
final class ScalarAdapters {
  private ScalarAdapters() {}

  /** A class with {@code evaluate} methods. */
  static BoundScalar plain(UserClass user, Call call) {
    ChosenMethod evaluate = ChosenMethod.among(List.of(user.type()), "evaluate", call);
    JavaForm returned = JavaForm.of(evaluate.method().getGenericReturnType());
    return builder(user, call.taking(evaluate.parameterTypes()), returned.type())
        .perThread(
            () -> {
              Object function = user.run(() -> UserClass.construct(user.type()));
              return (arguments, row, result) ->
                  result.set(
                      row,
                      user.<@Nullable Object>run(
                          () -> returned.read(evaluate.invoke(function, arguments.row(row)))));
            });
  }

  static BoundScalar generic(UserClass user, Call call)
      throws HiveException, ReflectiveOperationException {
    ObjectInspector[] inspectors = Inspectors.ofArguments(call);
    Type type =
        Inspectors.typeOf(user.newInstance(GenericUDF.class).initialize(inspectors.clone()));
    return builder(user, call.takingAsGiven(), type)
        .perThread(() -> user.run(() -> newGeneric(user, inspectors, call.context().settings())));
  }

  private static RowFunction newGeneric(
      UserClass user, ObjectInspector[] inspectors, Settings settings)
      throws HiveException, ReflectiveOperationException {
    GenericUDF function = user.newInstance(GenericUDF.class);
    JobSettings.configure(user, settings, function::configure);
    ObjectInspector returned = function.initialize(inspectors.clone());
    return (arguments, row, result) -> {
      GenericUDF.DeferredObject[] deferred = new GenericUDF.DeferredObject[inspectors.length];
      Arrays.setAll(
          deferred,
          index ->
              new GenericUDF.DeferredJavaObject(
                  HiveValues.toHive(arguments.column(index).get(row), inspectors[index])));
      result.set(
          row,
          user.<@Nullable Object>run(
              () -> HiveValues.fromHive(function.evaluate(deferred), returned)));
    };
  }

  private static ScalarBuilder builder(UserClass user, Parameters parameters, Type type) {
    ScalarBuilder builder = parameters.returning(type).calledOnNull();
    return user.isDeterministic() ? builder : builder.nondeterministic();
  }
}
