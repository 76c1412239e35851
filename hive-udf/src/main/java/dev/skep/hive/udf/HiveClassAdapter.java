package dev.skep.hive.udf;

import dev.skep.core.error.ErrorCode;
import dev.skep.functions.Declaration;
import dev.skep.functions.UserClassAdapter;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;

/** Tells the kinds of Hive's functions apart, and hands each class to the adapter for its kind. */
public final class HiveClassAdapter implements UserClassAdapter {
  private static final ErrorCode NOT_A_FUNCTION =
      ErrorCode.execution(
          "NOT_A_FUNCTION",
          "The class %s does not extend UDF, GenericUDF, GenericUDTF or UDAF, nor implement GenericUDAFResolver");

  @Override
  @SuppressWarnings(
      "deprecation") // Most jars in use were written against what Hive has since deprecated.
  public Declaration declare(String name, Class<?> userClass) {
    UserClass user = new UserClass(name, userClass);
    if (user.is(GenericUDF.class)) {
      return new Declaration.Scalar(user.describe(), user.binder(ScalarAdapters::generic));
    }
    if (user.is(UDF.class)) {
      return new Declaration.Scalar(user.describe(), user.binder(ScalarAdapters::plain));
    }
    if (user.is(GenericUDTF.class)) {
      return new Declaration.Table(user.describe(), user.binder(TableAdapter::bind));
    }
    if (user.is(GenericUDAFResolver.class)) {
      return new Declaration.Aggregate(user.describe(), user.binder(GenericAggregator::bind));
    }
    if (user.is(UDAF.class)) {
      return new Declaration.Aggregate(user.describe(), user.binder(PlainAggregator::bind));
    }
    throw NOT_A_FUNCTION.of(userClass.getName());
  }
}
