package org.example.udf;

import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** A table function whose only row comes when it is closed. */
public class RowCount extends GenericUDTF {
  private int rows;

  @Override
  public StructObjectInspector initialize(StructObjectInspector arguments) {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        List.of("n"), List.of(PrimitiveObjectInspectorFactory.javaIntObjectInspector));
  }

  @Override
  public void process(Object[] arguments) {
    rows++;
  }

  @Override
  public void close() {
    List.of(rows).forEach(this::give);
  }

  private void give(int count) {
    try {
      forward(new Object[] {count});
    } catch (HiveException e) {
      throw new IllegalStateException(e);
    }
  }
}
