package dev.skep.engine.spark.task;

import dev.skep.core.part.ContextLoader;
import dev.skep.core.type.Type;
import dev.skep.engine.spark.bridge.Stage;
import dev.skep.planner.engine.EngineContext;
import dev.skep.storage.scan.ScanSplit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;

/** Reads splits. Its input is parcels, each of a list of them. */
public record ScanStage(List<Type> types, EngineContext context)
    implements Stage<byte[], InternalRow> {
  @Override
  public Iterator<InternalRow> run(Iterator<byte[]> parcels) {
    List<ScanSplit> splits = new ArrayList<>();
    try (ContextLoader _ = Outpost.skepsClasses()) {
      while (parcels.hasNext()) {
        for (Object split : (List<?>) Outpost.unpack(parcels.next(), context)) {
          splits.add((ScanSplit) split);
        }
      }
    }
    return new SplitRows(types, splits.iterator());
  }
}
