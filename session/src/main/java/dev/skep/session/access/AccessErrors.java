package dev.skep.session.access;

import dev.skep.core.error.ErrorCode;

/** The ways in which a user is turned away. */
public final class AccessErrors {
  /** Takes the user, and what they lack. */
  public static final ErrorCode PERMISSION_DENIED =
      ErrorCode.semantic("PERMISSION_DENIED", "Permission denied: %s does not have %s");

  /** Takes what was tried, as the rest of a sentence. */
  public static final ErrorCode ADMIN_ONLY =
      ErrorCode.semantic("ADMIN_ONLY", "Permission denied: only an admin may %s");

  public static final ErrorCode LOGIN_ENDED =
      ErrorCode.semantic(
              "LOGIN_ENDED", "The user %s has been removed or has a new password. Log in again")
          .withSqlState("28000");

  private AccessErrors() {}
}
