package dev.skep.session.dfs;

/** A command line that its command cannot take, whatever the files are. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
