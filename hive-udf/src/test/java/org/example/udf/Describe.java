package org.example.udf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** Tells which of its overloads a call reached. */
@Description(name = "describe", value = "_FUNC_(x) names the overload")
public class Describe extends UDF {
  public String evaluate(Text text) {
    return "text " + text;
  }

  public String evaluate(LongWritable number) {
    return "long " + number;
  }

  public String evaluate(Double number) {
    return "double " + number;
  }

  public Map<String, Integer> evaluate(List<String> words, int offset) {
    Map<String, Integer> lengths = new LinkedHashMap<>();
    words.forEach(word -> lengths.put(word, word.length() + offset));
    return lengths;
  }

  public List<String> evaluate(boolean reversed, String... words) {
    List<String> list = new ArrayList<>(Arrays.asList(words));
    if (reversed) {
      Collections.reverse(list);
    }
    return list;
  }
}
