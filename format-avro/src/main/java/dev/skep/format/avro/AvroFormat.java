package dev.skep.format.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.Streams;
import dev.skep.catalog.TableColumn;
import dev.skep.core.error.ErrorCode;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.DataFileErrors;
import dev.skep.storage.format.FileFormat;
import dev.skep.storage.format.FileSplit;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.Opening;
import dev.skep.storage.format.ReadRequest;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.fs.FileStatus;
import dev.skep.storage.fs.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;

/** Avro for one layout, whose schema is given by a property or else follows from its columns. */
final class AvroFormat implements FileFormat {
  private static final ErrorCode INVALID_AVRO_SCHEMA =
      ErrorCode.execution("INVALID_AVRO_SCHEMA", "The Avro schema in %s is not valid: %s");

  private static final String LITERAL = "avro.schema.literal";
  private static final String URL = "avro.schema.url";

  private final Layout layout;
  private final StorageContext context;
  private final Schema schema;
  private final List<TableColumn> columns;

  private AvroFormat(Layout layout, StorageContext context, Schema schema, boolean external) {
    this.layout = layout;
    this.context = context;
    this.schema = schema;
    this.columns =
        Streams.zip(
                HiveTypes.fields(schema).stream(),
                schema.getFields().stream(),
                (column, field) ->
                    new TableColumn(
                        column.name(),
                        column.type(),
                        external ? Strings.nullToEmpty(field.doc()) : null))
            .toList();
  }

  static FileFormat of(Layout layout, StorageContext context) {
    Optional<String> literal = layout.property(LITERAL).filter(text -> !text.equals("none"));
    Optional<String> url = layout.property(URL).filter(text -> !text.equals("none"));
    try {
      Optional<Schema> given =
          literal
              .or(() -> url.map(path -> readText(path, context)))
              .map(text -> new Schema.Parser().setValidateDefaults(false).parse(text));
      return new AvroFormat(
          layout, context, given.orElseGet(() -> AvroSchemas.of(layout)), given.isPresent());
    } catch (AvroRuntimeException | IllegalArgumentException e) {
      throw INVALID_AVRO_SCHEMA
          .of(
              literal.map(_ -> LITERAL).or(() -> url).orElse("the table's columns"),
              String.valueOf(e.getMessage()))
          .causedBy(e);
    }
  }

  private static String readText(String path, StorageContext context) {
    Location location = context.paths().apply(path);
    return DataFileErrors.reading(
        location,
        () -> {
          try (InputStream input = context.files().read(location)) {
            return new String(input.readAllBytes(), UTF_8);
          }
        });
  }

  @Override
  public Optional<List<TableColumn>> definedColumns() {
    return Optional.of(columns);
  }

  @Override
  public boolean evolvesSchema() {
    return true;
  }

  @Override
  public List<FileSplit> split(FileStatus file, long targetBytes) {
    return FileSplit.evenly(file, targetBytes);
  }

  @Override
  public AvroBatchReader open(FileSplit split, ReadRequest request) throws IOException {
    return Opening.use(
        context.files().open(split.file()),
        channel -> new AvroBatchReader(channel, split, schema, request, context));
  }

  @Override
  public long estimateRows(FileStatus file) throws IOException {
    try (AvroBatchReader reader = open(FileSplit.whole(file), ReadRequest.all(0))) {
      return reader.estimateRows();
    }
  }

  @Override
  public void checkLoad(FileStatus file) throws IOException {
    open(FileSplit.whole(file), ReadRequest.all(0)).close();
  }

  @Override
  public BatchWriter create(OutputStream output) throws IOException {
    return new AvroBatchWriter(output, schema, layout, context);
  }
}
