package org.example.udf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import org.apache.hadoop.hive.ql.exec.UDF;

/** Gives a line of a file, and throws if there is none. */
public class Lookup extends UDF {
  public String evaluate(String file, int line) throws IOException {
    try (BufferedReader reader = new BufferedReader(new FileReader(file, UTF_8))) {
      return reader.lines().toList().get(line);
    }
  }
}
