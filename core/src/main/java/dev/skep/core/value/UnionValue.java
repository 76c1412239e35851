package dev.skep.core.value;

import org.jspecify.annotations.Nullable;

/** The value of a UNIONTYPE: the position of one of its alternatives, and a value of that type. */
public record UnionValue(int tag, @Nullable Object value) {}
