package dev.skep.catalog.jdbc;

import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.json.AccessDocuments;
import dev.skep.catalog.json.Document;
import java.util.List;

/** The rows of users, roles and grants. */
record AccessRows(SqlDatabase sql) {
  List<AccessRule> startingWith(String keyPrefix) {
    // The prefix ends with '/', and '0' is the character after it.
    return sql.query(
        "SELECT definition FROM access_rules WHERE key >= ? AND key < ? ORDER BY key",
        row -> AccessDocuments.rule(Document.parse(row.text(1))),
        keyPrefix,
        keyPrefix.substring(0, keyPrefix.length() - 1) + "0");
  }

  void put(AccessRule rule) {
    sql.update(
        "INSERT INTO access_rules VALUES (?, ?)"
            + " ON CONFLICT (key) DO UPDATE SET definition = excluded.definition",
        rule.key(),
        AccessDocuments.of(rule).toString());
  }

  void remove(AccessRule rule) {
    sql.update("DELETE FROM access_rules WHERE key = ?", rule.key());
  }
}
