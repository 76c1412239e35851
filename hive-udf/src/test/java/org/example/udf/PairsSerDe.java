package org.example.udf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** Lines of name=value pairs, for STRING and INT columns. */
public final class PairsSerDe extends AbstractSerDe {
  private String separator = " ";

  @Override
  public void initialize(Configuration configuration, Properties table, Properties partition)
      throws SerDeException {
    super.initialize(configuration, table, partition);
    separator = table.getProperty("pair.separator", separator);
  }

  @Override
  public ObjectInspector getObjectInspector() {
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        getColumnNames(),
        getColumnTypes().stream()
            .map(TypeInfoUtils::getStandardJavaObjectInspectorFromTypeInfo)
            .toList());
  }

  @Override
  public Object deserialize(Writable line) {
    Object[] row = new Object[getColumnNames().size()];
    for (String pair : line.toString().split(separator, -1)) {
      String[] sides = pair.split("=", 2);
      int column = getColumnNames().indexOf(sides[0]);
      if (column >= 0) {
        boolean number = getColumnTypes().get(column).getTypeName().equals("int");
        row[column] = number ? Integer.valueOf(sides[1]) : sides[1];
      }
    }
    return Arrays.asList(row);
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) {
    List<Object> values = ((StructObjectInspector) inspector).getStructFieldsDataAsList(row);
    List<String> pairs = new ArrayList<>();
    for (int column = 0; column < values.size(); column++) {
      if (values.get(column) != null) {
        pairs.add(getColumnNames().get(column) + "=" + values.get(column));
      }
    }
    return new Text(String.join(separator, pairs));
  }
}
