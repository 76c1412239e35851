package dev.skep.core.vector;

/** A vector that is being filled. */
public interface WritableVector extends Vector, ValueSink {}
