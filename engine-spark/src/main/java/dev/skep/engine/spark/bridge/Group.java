package dev.skep.engine.spark.bridge;

import org.jspecify.annotations.Nullable;

/** The state of an aggregate for one group or frame. Values are in Spark's forms. */
public interface Group {
  void add(@Nullable Object[] arguments);

  void merge(Group later);

  @Nullable Object result();

  byte[] pack();

  /** What is shipped for an aggregate. */
  interface Source {
    Group newGroup();

    Group unpack(byte[] packed);
  }
}
