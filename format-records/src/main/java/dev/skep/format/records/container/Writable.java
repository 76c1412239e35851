package dev.skep.format.records.container;

import dev.skep.format.records.bytes.ByteCursor;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.MalformedDataException;

/** The classes of a SequenceFile's values that hold a record: a length, and then its bytes. */
public enum Writable {
  TEXT("org.apache.hadoop.io.Text"),
  BYTES("org.apache.hadoop.io.BytesWritable");

  private final String className;

  Writable(String className) {
    this.className = className;
  }

  static Writable named(String className) throws MalformedDataException {
    for (Writable writable : values()) {
      if (writable.className.equals(className)) {
        return writable;
      }
    }
    throw new MalformedDataException(
        "its values are of class " + className + ", and only Text and BytesWritable hold rows");
  }

  String className() {
    return className;
  }

  int readLength(ByteCursor input) throws MalformedDataException {
    return this == TEXT ? input.readCount() : input.readInt();
  }

  void write(ByteSink record, ByteSink output) {
    if (this == TEXT) {
      output.writeVarLong(record.size());
    } else {
      output.writeInt(record.size());
    }
    output.write(record);
  }
}
