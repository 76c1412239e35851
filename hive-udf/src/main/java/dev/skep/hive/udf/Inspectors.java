package dev.skep.hive.udf;

import dev.skep.core.type.Type;
import dev.skep.core.type.Types;
import dev.skep.functions.declare.Call;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * Translates between Skep's types and the object inspectors through which users' code sees values.
 */
final class Inspectors {
  private Inspectors() {}

  static Type typeOf(ObjectInspector inspector) {
    return Types.parse(inspector.getTypeName());
  }

  static TypeInfo typeInfo(Type type) {
    return TypeInfoUtils.getTypeInfoFromTypeString(type.toString());
  }

  static ObjectInspector of(Type type) {
    return TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(typeInfo(type));
  }

  /** One for each argument. That of a constant tells its value, as many functions require. */
  static ObjectInspector[] ofArguments(Call call) {
    ObjectInspector[] inspectors = new ObjectInspector[call.size()];
    for (int position = 0; position < inspectors.length; position++) {
      ObjectInspector inspector = of(call.type(position));
      inspectors[position] =
          call.isConstant(position)
                  && ObjectInspectorUtils.supportsConstantObjectInspector(inspector)
              ? ObjectInspectorUtils.getConstantObjectInspector(
                  inspector, HiveValues.toHive(call.constant(position), inspector))
              : inspector;
    }
    return inspectors;
  }
}
