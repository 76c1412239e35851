package dev.skep.catalog.access;

/** One fact about who may do what. To a catalog it is a document under a key. */
public sealed interface AccessRule permits Account, Role, Membership, Grant {
  /** A path in ASCII that ends with a slash. A rule replaces the one that has the same key. */
  String key();
}
