package dev.skep.core.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure that is the user's to mend. Any other exception is a bug of ours. */
public final class SkepException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient ErrorCode code;
  private transient @Nullable Span span;
  private @Nullable String suggestion;

  SkepException(ErrorCode code, String message) {
    super(message);
    this.code = code;
  }

  public ErrorCode code() {
    return code;
  }

  public Optional<Span> span() {
    return Optional.ofNullable(span);
  }

  /** The name that the user may have meant. */
  public Optional<String> suggestion() {
    return Optional.ofNullable(suggestion);
  }

  /** Points at the span, unless the failure already has a place, which is the more exact one. */
  public SkepException at(Span place) {
    if (span == null) {
      span = place;
    }
    return this;
  }

  public SkepException suggest(Optional<String> name) {
    suggestion = name.orElse(null);
    return this;
  }

  public SkepException causedBy(Throwable cause) {
    initCause(cause);
    return this;
  }
}
