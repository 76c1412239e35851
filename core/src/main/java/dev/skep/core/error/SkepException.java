package dev.skep.core.error;

import com.google.common.base.Throwables;
import dev.skep.core.secret.Secrets;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A failure that is the user's to mend. Any other exception is a bug of ours. */
public final class SkepException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final ErrorCode code;
  private transient @Nullable Span span;
  private @Nullable String suggestion;
  private transient @Nullable UnaryOperator<String> mask;

  SkepException(ErrorCode code, String message) {
    super(message);
    this.code = code;
  }

  @Override
  public String getMessage() {
    return masked(String.valueOf(super.getMessage()));
  }

  /** Has secrets masked wherever the failure is shown. The mask keeps a text's length. */
  public SkepException masking(UnaryOperator<String> secrets) {
    mask = secrets;
    return this;
  }

  /** Text that goes with the failure, such as its statement, as it may be shown. */
  public String masked(String text) {
    return mask == null ? Secrets.BY_FORM.mask(text) : mask.apply(text);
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

  /** The cause goes to another process as text, since its class may be a user's or a part's. */
  private Object writeReplace() {
    SkepException copy =
        new SkepException(code, String.valueOf(getMessage())).suggest(suggestion());
    copy.setStackTrace(getStackTrace());
    Throwable cause = getCause();
    return cause == null
        ? copy
        : copy.causedBy(new Exception(Throwables.getStackTraceAsString(cause)));
  }
}
