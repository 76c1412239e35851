package dev.skep.catalog;

/**
 * How files are laid out and how their rows are encoded, by the class names that Hive stores. The
 * names only identify a format: none of those classes is loaded.
 */
public record StorageFormat(String inputFormat, String outputFormat, String serde) {
  private static final String IO = "org.apache.hadoop.hive.ql.io.";
  private static final String SERDE = "org.apache.hadoop.hive.serde2.";

  public static final String LAZY_SIMPLE_SERDE = SERDE + "lazy.LazySimpleSerDe";

  public static final StorageFormat TEXTFILE =
      new StorageFormat(
          "org.apache.hadoop.mapred.TextInputFormat",
          IO + "HiveIgnoreKeyTextOutputFormat",
          LAZY_SIMPLE_SERDE);
  public static final StorageFormat JSONFILE = TEXTFILE.withSerde(SERDE + "JsonSerDe");
  public static final StorageFormat SEQUENCEFILE =
      new StorageFormat(
          "org.apache.hadoop.mapred.SequenceFileInputFormat",
          IO + "HiveSequenceFileOutputFormat",
          LAZY_SIMPLE_SERDE);
  public static final StorageFormat RCFILE =
      new StorageFormat(
          IO + "RCFileInputFormat",
          IO + "RCFileOutputFormat",
          SERDE + "columnar.LazyBinaryColumnarSerDe");
  public static final StorageFormat ORC =
      new StorageFormat(IO + "orc.OrcInputFormat", IO + "orc.OrcOutputFormat", IO + "orc.OrcSerde");
  public static final StorageFormat PARQUET =
      new StorageFormat(
          IO + "parquet.MapredParquetInputFormat",
          IO + "parquet.MapredParquetOutputFormat",
          IO + "parquet.serde.ParquetHiveSerDe");
  public static final StorageFormat AVRO =
      new StorageFormat(
          IO + "avro.AvroContainerInputFormat",
          IO + "avro.AvroContainerOutputFormat",
          SERDE + "avro.AvroSerDe");

  public StorageFormat withSerde(String serde) {
    return new StorageFormat(inputFormat, outputFormat, serde);
  }
}
