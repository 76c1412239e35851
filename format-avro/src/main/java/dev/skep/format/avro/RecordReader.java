package dev.skep.format.avro;

import dev.skep.core.vector.HeapVector;
import dev.skep.core.vector.WritableVector;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.jspecify.annotations.Nullable;

/**
 * Decodes some fields of a record, each into its own vector. A field that the file lacks has its
 * default.
 */
final class RecordReader {
  private final List<Schema.Field> stored;

  /**
   * For each stored field, its reader and the position of its vector; or null if it is passed over.
   */
  private final @Nullable ValueReader[] readers;

  private final int[] positions;
  private final Skipper[] skippers;
  private final Map<Integer, @Nullable Object> defaults = new HashMap<>();

  @FunctionalInterface
  private interface Skipper {
    void skip(Decoder input) throws IOException;
  }

  RecordReader(Schema written, List<Schema.Field> wanted, ValueReaders values) throws IOException {
    stored = written.getFields();
    readers = new ValueReader[stored.size()];
    positions = new int[stored.size()];
    skippers = stored.stream().map(field -> skipper(field.schema())).toArray(Skipper[]::new);
    for (int position = 0; position < wanted.size(); position++) {
      Schema.Field field = wanted.get(position);
      Schema.Field source = find(field).orElse(null);
      if (source == null) {
        defaults.put(position, defaultValue(field, values));
      } else {
        readers[source.pos()] = values.of(source.schema(), field.schema(), field.name());
        positions[source.pos()] = position;
      }
    }
  }

  /**
   * By name, then by alias, and then in any letter case, since Hive lowers the names of columns.
   */
  private Optional<Schema.Field> find(Schema.Field wanted) {
    return Stream.<Predicate<String>>of(
            wanted.name()::equals, wanted.aliases()::contains, wanted.name()::equalsIgnoreCase)
        .flatMap(
            matches ->
                stored.stream()
                    .filter(field -> readers[field.pos()] == null && matches.test(field.name())))
        .findFirst();
  }

  private static @Nullable Object defaultValue(Schema.Field field, ValueReaders values)
      throws IOException {
    if (!field.hasDefaultValue()) {
      throw new IOException(
          "it has no field " + field.name() + ", and the table's schema gives that no default");
    }
    if (Schema.Field.NULL_VALUE.equals(field.defaultVal())) {
      return null;
    }
    ByteArrayOutputStream encoded = new ByteArrayOutputStream();
    new GenericDatumWriter<>(field.schema())
        .write(
            GenericData.get().getDefaultValue(field),
            EncoderFactory.get().directBinaryEncoder(encoded, null));
    HeapVector cell = new HeapVector(HiveTypes.of(field.schema()), 1);
    values
        .of(field.schema(), field.schema(), field.name())
        .read(DecoderFactory.get().binaryDecoder(encoded.toByteArray(), null), cell, 0);
    return cell.get(0);
  }

  /** The library looks at the schema anew for each value, so it gets only the rarer types. */
  private static Skipper skipper(Schema schema) {
    return switch (schema.getType()) {
      case NULL -> _ -> {};
      case INT, LONG, ENUM -> Decoder::readLong;
      case STRING, BYTES -> Decoder::skipBytes;
      case UNION -> {
        Skipper[] branches =
            schema.getTypes().stream().map(RecordReader::skipper).toArray(Skipper[]::new);
        yield input -> branches[input.readIndex()].skip(input);
      }
      default -> input -> GenericDatumReader.skip(schema, input);
    };
  }

  void read(Decoder input, List<? extends WritableVector> targets, int row) throws IOException {
    for (int index = 0; index < readers.length; index++) {
      ValueReader reader = readers[index];
      if (reader == null) {
        skippers[index].skip(input);
      } else {
        reader.read(input, targets.get(positions[index]), row);
      }
    }
    if (!defaults.isEmpty()) {
      defaults.forEach((position, value) -> targets.get(position).set(row, value));
    }
  }
}
