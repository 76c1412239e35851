package dev.skep.catalog.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.skep.catalog.PartitionNames;
import dev.skep.catalog.TableName;
import java.net.URLEncoder;
import java.util.Objects;

/** The keys of rules, laid out so that what one statement needs to know shares a prefix. */
final class Keys {
  static final String ACCOUNTS = "account/";
  static final String ROLES = "role/";
  static final String MEMBERSHIPS = "member/";
  static final String GRANTS = "grant/";
  static final String URIS = GRANTS + "uri/";

  private Keys() {}

  static String path(String... names) {
    StringBuilder path = new StringBuilder();
    for (String name : names) {
      path.append(URLEncoder.encode(name, UTF_8)).append('/');
    }
    return path.toString();
  }

  static String of(Principal principal) {
    return path(principal.kind().name(), principal.name());
  }

  static String on(Securable object) {
    return switch (object) {
      case Securable.Server _ -> GRANTS + "server/";
      case Securable.Uri(String prefix) -> URIS + path(prefix);
      case Securable.OfDatabase(String name) -> within(name) + "database/";
      case Securable.OfTable part ->
          within(part.table())
              + path(
                  PartitionNames.keyOf(part.partition()),
                  Objects.requireNonNullElse(part.column(), ""));
    };
  }

  static String within(String database) {
    return GRANTS + path("in", database);
  }

  static String within(TableName table) {
    return within(table.database()) + path("table", table.name());
  }
}
