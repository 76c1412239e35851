package dev.skep.format.avro;

import dev.skep.core.error.ErrorCode;
import dev.skep.core.setting.Settings;
import dev.skep.core.vector.Batch;
import dev.skep.storage.format.BatchWriter;
import dev.skep.storage.format.Layout;
import dev.skep.storage.format.StorageContext;
import dev.skep.storage.write.WriteSpec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileConstants;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.EncoderFactory;

/** Encodes rows as records, and appends them to a container file. */
final class AvroBatchWriter implements BatchWriter {
  private static final ErrorCode UNKNOWN_AVRO_CODEC =
      ErrorCode.execution(
          "UNKNOWN_AVRO_CODEC",
          "avro.output.codec is '%s', not one of null, deflate, snappy, bzip2, xz and zstandard");

  private final DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>());
  private final List<ValueWriters.ValueWriter> writers;
  private final RecordBuffer record = new RecordBuffer();
  private final BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(record, null);

  private static final class RecordBuffer extends ByteArrayOutputStream {
    ByteBuffer view() {
      return ByteBuffer.wrap(buf, 0, count);
    }
  }

  AvroBatchWriter(OutputStream output, Schema schema, Layout layout, StorageContext context)
      throws IOException {
    Times times = Times.ofNewFile(context);
    ValueWriters values = new ValueWriters(times);
    writers =
        schema.getFields().stream().map(field -> values.of(field.schema(), field.name())).toList();
    times.metadata().forEach(file::setMeta);
    file.setCodec(codec(layout, context.settings())).create(schema, output);
  }

  private static CodecFactory codec(Layout layout, Settings settings) {
    if (!settings.get(WriteSpec.COMPRESS_OUTPUT)) {
      return CodecFactory.nullCodec();
    }
    String name =
        layout
            .property("avro.output.codec")
            .or(() -> settings.find("avro.output.codec"))
            .orElse(DataFileConstants.DEFLATE_CODEC);
    try {
      return name.equals(DataFileConstants.DEFLATE_CODEC)
          ? CodecFactory.deflateCodec(settings.get(AvroSettings.DEFLATE_LEVEL))
          : CodecFactory.fromString(name);
    } catch (AvroRuntimeException e) {
      throw UNKNOWN_AVRO_CODEC.of(name).causedBy(e);
    }
  }

  @Override
  public void write(Batch batch) throws IOException {
    for (int row = 0; row < batch.rows(); row++) {
      for (int column = 0; column < writers.size(); column++) {
        writers.get(column).write(batch.column(column), row, encoder);
      }
      encoder.flush();
      file.appendEncoded(record.view());
      record.reset();
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
