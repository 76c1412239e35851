package dev.skep.catalog.json;

import dev.skep.catalog.Owner;
import dev.skep.catalog.TableName;
import dev.skep.catalog.access.AccessRule;
import dev.skep.catalog.access.Account;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Membership;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Privilege;
import dev.skep.catalog.access.Role;
import dev.skep.catalog.access.Securable;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/** Rules as JSON. */
public final class AccessDocuments {
  private AccessDocuments() {}

  public static Document of(AccessRule rule) {
    Document document = new Document();
    return switch (rule) {
      case Account account ->
          document
              .put("rule", "account")
              .put("name", account.name())
              .put("groups", List.copyOf(account.groups()))
              .put("passwordHash", account.passwordHash())
              .put("stamp", account.stamp());
      case Role role -> document.put("rule", "role").put("name", role.name());
      case Membership membership ->
          document
              .put("rule", "membership")
              .put("role", membership.role())
              .put("to", of(membership.member()))
              .put("grantable", membership.grantable())
              .put("grantor", membership.grantor())
              .put("grantedAt", membership.grantedAt().getEpochSecond());
      case Grant grant ->
          document
              .put("rule", "grant")
              .put("on", of(grant.object()))
              .put("to", of(grant.grantee()))
              .put("privilege", grant.privilege())
              .put("grantable", grant.grantable())
              .put("grantor", grant.grantor())
              .put("grantedAt", grant.grantedAt().getEpochSecond());
    };
  }

  private static Document of(Principal principal) {
    return new Document().put("kind", principal.kind()).put("name", principal.name());
  }

  private static Document of(Securable object) {
    Document document = new Document();
    return switch (object) {
      case Securable.Server _ -> document.put("kind", "server");
      case Securable.Uri(String prefix) -> document.put("kind", "uri").put("prefix", prefix);
      case Securable.OfDatabase(String name) ->
          document.put("kind", "database").put("database", name);
      case Securable.OfTable part ->
          document
              .put("kind", "table")
              .put("database", part.table().database())
              .put("table", part.table().name())
              .put("partition", part.partition())
              .put("column", part.column());
    };
  }

  public static AccessRule rule(Document document) {
    return switch (document.text("rule")) {
      case "account" ->
          new Account(
              document.text("name"),
              Set.copyOf(document.texts("groups")),
              document.textOrNull("passwordHash"),
              document.text("stamp"));
      case "role" -> new Role(document.text("name"));
      case "membership" ->
          new Membership(
              document.text("role"),
              principal(document.child("to")),
              document.flag("grantable"),
              document.text("grantor"),
              Instant.ofEpochSecond(document.number("grantedAt")));
      case "grant" ->
          new Grant(
              securable(document.child("on")),
              principal(document.child("to")),
              Privilege.valueOf(document.text("privilege")),
              document.flag("grantable"),
              document.text("grantor"),
              Instant.ofEpochSecond(document.number("grantedAt")));
      default -> throw new IllegalArgumentException("it is no known kind of rule");
    };
  }

  private static Principal principal(Document document) {
    return new Principal(Owner.Kind.valueOf(document.text("kind")), document.text("name"));
  }

  private static Securable securable(Document document) {
    return switch (document.text("kind")) {
      case "server" -> new Securable.Server();
      case "uri" -> new Securable.Uri(document.text("prefix"));
      case "database" -> new Securable.OfDatabase(document.text("database"));
      case "table" ->
          new Securable.OfTable(
              new TableName(document.text("database"), document.text("table")),
              document.texts("partition"),
              document.textOrNull("column"));
      default -> throw new IllegalArgumentException("it is on no known kind of object");
    };
  }
}
