package dev.skep.catalog.access;

import dev.skep.catalog.Catalog;
import dev.skep.catalog.Table;
import dev.skep.catalog.TableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a catalog's rules by kind and by what they concern. */
public record AccessRules(Catalog catalog) {
  /** The table property under which each partition has grants of its own. */
  public static final String PARTITION_LEVEL = "PARTITION_LEVEL_PRIVILEGE";

  public static boolean isGrantedByPartition(Table table) {
    return table.isPartitioned() && !table.isView() && table.isSet(PARTITION_LEVEL);
  }

  public List<Account> accounts() {
    return read(Keys.ACCOUNTS, Account.class);
  }

  public Optional<Account> account(String user) {
    return read(Keys.ACCOUNTS + Keys.path(user), Account.class).stream().findFirst();
  }

  /** The names of all roles, sorted, with the two that always exist. */
  public List<String> roleNames() {
    return Stream.concat(
            Stream.of(Role.ADMIN, Role.PUBLIC),
            read(Keys.ROLES, Role.class).stream().map(Role::name))
        .sorted()
        .toList();
  }

  public List<Membership> memberships() {
    return read(Keys.MEMBERSHIPS, Membership.class);
  }

  public List<Grant> grants() {
    return read(Keys.GRANTS, Grant.class);
  }

  /** The grants on exactly this object. */
  public List<Grant> grantsOn(Securable object) {
    return read(Keys.on(object), Grant.class);
  }

  public List<Grant> grantsOnUris() {
    return read(Keys.URIS, Grant.class);
  }

  /** The grants on a database, and on all that is in it. */
  public List<Grant> grantsWithin(String database) {
    return read(Keys.within(database), Grant.class);
  }

  /** The grants on a table, and on its columns and partitions. */
  public List<Grant> grantsWithin(TableName table) {
    return read(Keys.within(table), Grant.class);
  }

  /** The grants and memberships that are to this very principal. */
  public List<AccessRule> givenTo(Principal principal) {
    return Stream.<AccessRule>concat(
            grants().stream().filter(grant -> grant.grantee().equals(principal)),
            memberships().stream().filter(membership -> membership.member().equals(principal)))
        .toList();
  }

  private <T extends AccessRule> List<T> read(String keyPrefix, Class<T> kind) {
    return catalog.accessRules(keyPrefix).stream().map(kind::cast).toList();
  }
}
