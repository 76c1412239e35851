package dev.skep.engine.spark.task;

import dev.skep.core.part.ContextLoader;
import dev.skep.engine.spark.bridge.Stage;
import dev.skep.planner.engine.EngineContext;
import java.util.Collections;
import java.util.Iterator;

/** Does errands, each of which comes in a parcel. It gives nothing. */
public record ErrandStage(EngineContext context) implements Stage<byte[], Boolean> {
  @Override
  public Iterator<Boolean> run(Iterator<byte[]> parcels) {
    try (ContextLoader _ = Outpost.skepsClasses()) {
      parcels.forEachRemaining(parcel -> ((Runnable) Outpost.unpack(parcel, context)).run());
    }
    return Collections.emptyIterator();
  }
}
