package org.example.udf;

import java.sql.Timestamp;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Has the class that Hive 1 and 2 used for timestamps. */
public class NextHour extends UDF {
  public Timestamp evaluate(Timestamp time) {
    return Timestamp.valueOf(time.toLocalDateTime().plusHours(1));
  }
}
