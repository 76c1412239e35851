package dev.skep.format.records.serde;

import dev.skep.core.vector.Batch;
import dev.skep.format.records.bytes.ByteSink;
import dev.skep.format.records.bytes.Slices;

/** A change that each record undergoes before it is decoded. */
@FunctionalInterface
interface Rewriting {
  void append(byte[] record, int start, int end, ByteSink output);

  static SerDe.Decoder decoder(SerDe.Decoder decoder, Rewriting rewriting) {
    ByteSink text = new ByteSink();
    Slices rewritten = new Slices(Batch.CAPACITY);
    return (records, vectors) -> {
      text.clear();
      for (int row = 0; row < records.count(); row++) {
        int start = text.size();
        rewriting.append(records.bytes(), records.start(row), records.end(row), text);
        rewritten.set(row, start, text.size());
      }
      rewritten.reset(text.array(), records.count());
      decoder.decode(rewritten, vectors);
    };
  }
}
