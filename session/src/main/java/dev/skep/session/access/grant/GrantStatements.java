package dev.skep.session.access.grant;

import static dev.skep.catalog.access.Privilege.ALL;
import static dev.skep.catalog.access.Privilege.DELETE;
import static dev.skep.catalog.access.Privilege.INSERT;
import static dev.skep.catalog.access.Privilege.SELECT;
import static dev.skep.catalog.access.Privilege.UPDATE;
import static dev.skep.session.access.AccessErrors.PERMISSION_DENIED;
import static dev.skep.session.access.grant.AccessNames.INVALID_GRANT;
import static dev.skep.session.access.grant.AccessNames.describe;

import com.google.common.collect.Lists;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.Owner;
import dev.skep.catalog.Table;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Grant;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Privilege;
import dev.skep.catalog.access.Securable;
import dev.skep.catalog.access.Securable.OfTable;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.SkepException;
import dev.skep.session.access.Identity;
import dev.skep.session.access.Privileges;
import dev.skep.session.access.RuleChanges;
import dev.skep.session.lookup.Lookups;
import dev.skep.session.state.StatementContext;
import dev.skep.storage.commit.Access;
import dev.skep.syntax.tree.AccessStatement;
import dev.skep.syntax.tree.Identifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** GRANT and REVOKE of privileges. */
final class GrantStatements {
  private static final ErrorCode GRANT_NOT_FOUND =
      ErrorCode.semantic("GRANT_NOT_FOUND", "%s has not been granted %s on %s");

  /** What ALL stands for on a table, as in Hive's SQL-standard mode. */
  static final List<Privilege> ON_ROWS = List.of(SELECT, INSERT, UPDATE, DELETE);

  private record Wanted(Privilege privilege, Securable object) {}

  private final StatementContext context;
  private final AccessNames names;
  private final Identity user;

  GrantStatements(StatementContext context) {
    this.context = context;
    names = new AccessNames(context);
    user = context.identity();
  }

  void grant(AccessStatement.Grant statement) {
    RuleChanges.commit(
        context.warehouse(),
        holding(statement.object()),
        () -> {
          Securable object = names.object(statement.object());
          if (object instanceof Securable.Uri && statement.withOption()) {
            throw INVALID_GRANT.of("A grant on a URI cannot be passed on");
          }
          List<Wanted> wanted =
              statement.privileges().stream().flatMap(each -> spellOut(each, object)).toList();
          wanted.forEach(this::checkMayGrant);
          List<CatalogChange> changes = new ArrayList<>();
          for (Principal grantee : Lists.transform(statement.grantees(), names::principal)) {
            tellIfIdle(object, grantee);
            wanted.forEach(each -> changes.add(give(each, grantee, statement.withOption())));
          }
          return changes;
        });
  }

  void revoke(AccessStatement.Revoke statement) {
    RuleChanges.commit(
        context.warehouse(),
        holding(statement.object()),
        () -> {
          Securable object = names.object(statement.object());
          List<CatalogChange> changes = new ArrayList<>();
          for (Principal grantee : Lists.transform(statement.grantees(), names::principal)) {
            for (AccessStatement.Privilege privilege : statement.privileges()) {
              for (Grant grant : toRevoke(privilege, object, grantee)) {
                checkMayRevoke(grant);
                changes.add(
                    statement.onlyOption()
                        ? new PutAccessRule(grant.withGrantOption(false))
                        : new RemoveAccessRule(grant));
              }
            }
          }
          return changes;
        });
  }

  private Access holding(AccessStatement.Securable object) {
    return switch (object) {
      case AccessStatement.OnServer _, AccessStatement.OnUri _ -> new Access();
      case AccessStatement.OnDatabase(Identifier name) -> new Access().keepDatabase(name.name());
      case AccessStatement.OnTable on -> new Access().keep(Lookups.name(on.name(), context));
    };
  }

  private Stream<Wanted> spellOut(AccessStatement.Privilege written, Securable object) {
    Privilege privilege = privilegeOf(written);
    if (!written.columns().isEmpty()) {
      if (!(object instanceof OfTable part) || !privilege.implies(SELECT)) {
        throw INVALID_GRANT.at(written.name().span(), "Only SELECT on a table takes columns");
      }
      return names.columns(written.columns(), part.table()).stream()
          .map(column -> new Wanted(SELECT, part.withColumn(column)));
    }
    if (object instanceof Securable.Uri && privilege != ALL && !ON_ROWS.contains(privilege)) {
      throw INVALID_GRANT.at(
          written.name().span(), "A URI takes ALL, SELECT, INSERT, UPDATE or DELETE");
    }
    return (privilege == ALL && object instanceof OfTable ? ON_ROWS : List.of(privilege))
        .stream().map(each -> new Wanted(each, object));
  }

  /** A grant that is there already keeps its grantor, and its option. */
  private CatalogChange give(Wanted wanted, Principal grantee, boolean withOption) {
    Grant fresh =
        new Grant(
            wanted.object(),
            grantee,
            wanted.privilege(),
            withOption,
            user.user(),
            context.warehouse().now());
    return new PutAccessRule(
        find(wanted, grantee)
            .map(old -> old.withGrantOption(old.grantable() || withOption))
            .orElse(fresh));
  }

  private List<Grant> toRevoke(
      AccessStatement.Privilege written, Securable object, Principal grantee) {
    if (privilegeOf(written) != ALL || !written.columns().isEmpty()) {
      return spellOut(written, object).map(wanted -> existing(wanted, grantee)).toList();
    }
    List<Grant> candidates =
        object instanceof OfTable part
            ? names.rules().grantsWithin(part.table()).stream()
                .filter(
                    grant ->
                        part.partition().isEmpty()
                            || ((OfTable) grant.object()).partition().equals(part.partition()))
                .toList()
            : names.rules().grantsOn(object);
    return candidates.stream().filter(grant -> grant.grantee().equals(grantee)).toList();
  }

  /** One who may not revoke a grant does not learn whether it is there. */
  private Grant existing(Wanted wanted, Principal grantee) {
    Optional<Grant> grant = find(wanted, grantee);
    if (grant.isEmpty() && !owns(wanted.object())) {
      throw notTheirs(wanted.object());
    }
    return grant.orElseThrow(
        () -> GRANT_NOT_FOUND.of(grantee, wanted.privilege(), describe(wanted.object())));
  }

  private Optional<Grant> find(Wanted wanted, Principal grantee) {
    return names.rules().grantsOn(wanted.object()).stream()
        .filter(grant -> grant.grantee().equals(grantee) && grant.privilege() == wanted.privilege())
        .findFirst();
  }

  private void checkMayGrant(Wanted wanted) {
    Privileges own = new Privileges(user, context.catalog()).toPassOn();
    Privilege privilege = wanted.privilege();
    boolean allowed =
        switch (wanted.object()) {
          case Securable.Server _ -> own.holdsOnServer(privilege);
          case Securable.Uri _ -> user.isAdmin();
          case Securable.OfDatabase(String name) -> own.holdsOnDatabase(privilege, name);
          case OfTable part ->
              part.column() == null
                  ? own.holds(privilege, tableOf(part), part.partition())
                  : own.readable(tableOf(part), part.partition()).contains(part.column());
        };
    if (!allowed) {
      throw own.lacks(privilege.name(), describe(wanted.object()));
    }
  }

  private void checkMayRevoke(Grant grant) {
    if (!owns(grant.object()) && !grant.grantor().equals(user.user())) {
      throw notTheirs(grant.object());
    }
  }

  private SkepException notTheirs(Securable object) {
    return PERMISSION_DENIED.of(
        user.user(), "such a grant of their own making on " + describe(object));
  }

  private boolean owns(Securable object) {
    return new Privileges(user, context.catalog()).owns(object);
  }

  private void tellIfIdle(Securable object, Principal grantee) {
    if (object instanceof OfTable part
        && !part.partition().isEmpty()
        && !AccessRules.isGrantedByPartition(tableOf(part))) {
      context
          .notices()
          .notice(
              "Grants on partitions of %s count only once it has the property '%s'='TRUE'."
                  .formatted(part.table(), AccessRules.PARTITION_LEVEL));
    }
    if (user.isAdmin()
        && grantee.kind() == Owner.Kind.USER
        && names.rules().account(grantee.name()).isEmpty()) {
      context
          .notices()
          .notice("There is no user %s yet. 'skep user add' makes one.".formatted(grantee.name()));
    }
  }

  private Table tableOf(OfTable part) {
    return context.catalog().table(part.table()).orElseThrow();
  }

  private static Privilege privilegeOf(AccessStatement.Privilege written) {
    return Privilege.valueOf(written.name().name().toUpperCase(Locale.ROOT));
  }
}
