package dev.skep.format.records;

import dev.skep.format.records.binary.BinaryColumnarSerDe;
import dev.skep.format.records.binary.BinarySerDe;
import dev.skep.format.records.delimited.DelimitedSerDe;
import dev.skep.format.records.delimited.DelimitedSerDe.Variant;
import dev.skep.format.records.delimited.TextColumnarSerDe;
import dev.skep.format.records.json.JsonSerDe;
import dev.skep.format.records.serde.ColumnarSerDe;
import dev.skep.format.records.serde.CsvSerDe;
import dev.skep.format.records.serde.RegexSerDe;
import dev.skep.format.records.serde.SerDe;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The SerDes, by the class names that tables know them by. */
enum SerDeKind {
  LAZY_SIMPLE("org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe"),
  MULTI_DELIMIT(
      "org.apache.hadoop.hive.serde2.MultiDelimitSerDe",
      "org.apache.hadoop.hive.contrib.serde2.MultiDelimitSerDe"),
  DELIMITED_JSON("org.apache.hadoop.hive.serde2.DelimitedJSONSerDe"),
  OPEN_CSV(CsvSerDe.CLASS_NAME, "com.bizo.hive.serde.csv.CSVSerde"),
  REGEX("org.apache.hadoop.hive.serde2.RegexSerDe"),
  CONTRIB_REGEX("org.apache.hadoop.hive.contrib.serde2.RegexSerDe"),
  JSON("org.apache.hadoop.hive.serde2.JsonSerDe", "org.apache.hive.hcatalog.data.JsonSerDe"),
  OPENX_JSON("org.openx.data.jsonserde.JsonSerDe"),
  LAZY_BINARY("org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe"),
  TEXT_COLUMNAR("org.apache.hadoop.hive.serde2.columnar.ColumnarSerDe"),
  BINARY_COLUMNAR("org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe");

  private final List<String> classNames;

  SerDeKind(String... classNames) {
    this.classNames = List.of(classNames);
  }

  static Optional<SerDeKind> named(String className) {
    return Arrays.stream(values()).filter(kind -> kind.classNames.contains(className)).findFirst();
  }

  boolean isColumnar() {
    return this == TEXT_COLUMNAR || this == BINARY_COLUMNAR;
  }

  SerDe forRecords(Layout layout, StorageContext context) {
    return switch (this) {
      case LAZY_SIMPLE -> new DelimitedSerDe(Variant.SIMPLE, layout, context);
      case MULTI_DELIMIT -> new DelimitedSerDe(Variant.MULTI_DELIMIT, layout, context);
      case DELIMITED_JSON -> new DelimitedSerDe(Variant.NESTED_AS_JSON, layout, context);
      case OPEN_CSV -> new CsvSerDe(layout, context);
      case REGEX, CONTRIB_REGEX -> new RegexSerDe(layout, context, this == CONTRIB_REGEX);
      case JSON, OPENX_JSON -> new JsonSerDe(layout, context, this == OPENX_JSON);
      case LAZY_BINARY -> new BinarySerDe(layout);
      case TEXT_COLUMNAR, BINARY_COLUMNAR -> throw new IllegalStateException(this + " is columnar");
    };
  }

  ColumnarSerDe forCells(Layout layout, StorageContext context) {
    return this == TEXT_COLUMNAR
        ? new TextColumnarSerDe(layout, context)
        : new BinaryColumnarSerDe(layout, context);
  }
}
