package dev.skep.functions;

import java.io.Serializable;
import java.util.function.Supplier;

/**
 * Makes the kernels, accumulators or generators of a function that has no declaration. A lambda of
 * this type can go to other processes, provided that a {@link dev.skep.core.parcel.Parcel} can hold
 * what it captures.
 */
@FunctionalInterface
public interface Code<C> extends Supplier<C>, Serializable {}
