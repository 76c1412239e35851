package dev.skep.engine.spark.bridge;

import java.util.Iterator;
import org.apache.spark.api.java.function.FlatMapFunction;

/** Skep's work on one partition of an RDD. Several tasks may run it at once. */
public interface Stage<I, O> {
  Iterator<O> run(Iterator<I> input);

  /** The function for {@code mapPartitions} that runs a shipped stage. */
  record Shipped<I, O>(Shipment stage) implements FlatMapFunction<Iterator<I>, O> {
    @Override
    @SuppressWarnings("unchecked") // It is the stage that the maker of this function packed.
    public Iterator<O> call(Iterator<I> input) {
      return ((Stage<I, O>) stage.open(Stage.class)).run(input);
    }
  }
}
