package org.example.udf;

import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Takes its word from a setting. */
public final class Greeting extends GenericUDF {
  private String word = "";

  @Override
  public void configure(MapredContext context) {
    word = context.getJobConf().get("greeting.word");
  }

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) {
    return PrimitiveObjectInspectorFactory.javaStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    return word + " " + arguments[0].get();
  }

  @Override
  public String getDisplayString(String[] arguments) {
    return "greeting";
  }
}
