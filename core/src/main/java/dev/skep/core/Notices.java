package dev.skep.core;

/** Tells the user something about their data or script that is no failure. Any thread may call. */
@FunctionalInterface
public interface Notices {
  Notices IGNORED = message -> {};

  /** Shows the message, unless this session has already shown the same one. */
  void notice(String message);
}
