package dev.skep.server;

import dev.skep.core.error.SkepException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An operation at one moment.
 *
 * @param failure why it ended, in every final state but {@link State#FINISHED}
 */
public record Status(
    State state,
    Instant submitted,
    @Nullable Instant started,
    @Nullable Instant ended,
    @Nullable SkepException failure) {}
