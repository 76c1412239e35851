package dev.skep.format.records.sieve;

import com.google.common.collect.Multimaps;
import dev.skep.core.type.Field;
import dev.skep.core.vector.Batch;
import dev.skep.core.vector.ValueSink;
import dev.skep.format.records.bytes.Slices;
import dev.skep.format.records.container.RecordReader;
import dev.skep.format.records.delimited.DelimitedSerDe;
import dev.skep.storage.format.ColumnPredicate;
import dev.skep.storage.format.ReadRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The records of another reader that may pass a scan's predicates. */
public final class SievedRecords implements RecordReader {
  /** For so many batches a sieve is left out after one in which it dropped too little. */
  private static final int REST = 32;

  private final RecordReader all;
  private final List<Stage> stages;
  private final Slices kept = new Slices(Batch.CAPACITY);

  /** For each kept record, its place in the other reader's batch. */
  private final int[] places = new int[Batch.CAPACITY];

  private static final class Stage {
    private final BiConsumer<Slices, ValueSink> decoder;
    private final Sieve sieve;
    private int resting;

    Stage(BiConsumer<Slices, ValueSink> decoder, Sieve sieve) {
      this.decoder = decoder;
      this.sieve = sieve;
    }
  }

  private SievedRecords(RecordReader all, List<Stage> stages) {
    this.all = all;
    this.stages = stages;
  }

  /** A field that is tested is read twice, so this serves a SerDe that reads each on its own. */
  public static RecordReader of(
      RecordReader all, DelimitedSerDe serde, List<Field> columns, ReadRequest request) {
    List<Stage> stages = new ArrayList<>();
    Multimaps.index(request.predicates(), ColumnPredicate::column)
        .asMap()
        .forEach(
            (column, predicates) ->
                Sieve.of(columns.get(column).type(), predicates)
                    .ifPresent(sieve -> stages.add(new Stage(serde.columnDecoder(column), sieve))));
    return stages.isEmpty() || request.columns().size() < 2 ? all : new SievedRecords(all, stages);
  }

  @Override
  public Slices next() throws IOException {
    while (true) {
      Slices batch = all.next();
      for (int record = 0; record < batch.count(); record++) {
        kept.set(record, batch.start(record), batch.end(record));
        places[record] = record;
      }
      kept.reset(batch.bytes(), batch.count());
      for (Stage stage : stages) {
        if (stage.resting > 0) {
          stage.resting--;
        } else {
          sift(stage);
        }
      }
      if (kept.count() > 0 || batch.count() == 0) {
        return kept;
      }
    }
  }

  private void sift(Stage stage) {
    stage.decoder.accept(kept, stage.sieve);
    int count = 0;
    for (int record = 0; record < kept.count(); record++) {
      kept.set(count, kept.start(record), kept.end(record));
      places[count] = places[record];
      count += stage.sieve.passed(record);
    }
    if (count > kept.count() / 2) {
      stage.resting = REST;
    }
    kept.reset(kept.bytes(), count);
  }

  @Override
  public long offset(int record) {
    return all.offset(places[record]);
  }

  @Override
  public void close() throws IOException {
    all.close();
  }
}
