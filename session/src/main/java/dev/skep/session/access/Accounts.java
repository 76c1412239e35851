package dev.skep.session.access;

import com.google.common.collect.Lists;
import com.google.common.hash.HashCode;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.skep.catalog.CatalogChange;
import dev.skep.catalog.CatalogChange.PutAccessRule;
import dev.skep.catalog.CatalogChange.RemoveAccessRule;
import dev.skep.catalog.access.AccessRules;
import dev.skep.catalog.access.Account;
import dev.skep.catalog.access.Membership;
import dev.skep.catalog.access.Principal;
import dev.skep.catalog.access.Role;
import dev.skep.core.error.ErrorCode;
import dev.skep.core.error.NearMiss;
import dev.skep.storage.commit.Access;
import dev.skep.storage.commit.Warehouse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The users of a warehouse's server, as its owner manages them. Any thread may call. */
public final class Accounts {
  private static final ErrorCode USER_NOT_FOUND =
      ErrorCode.semantic("USER_NOT_FOUND", "There is no user %s");
  private static final ErrorCode USER_EXISTS =
      ErrorCode.semantic("USER_EXISTS", "The user %s already exists");
  private static final ErrorCode INVALID_USER_NAME =
      ErrorCode.semantic(
          "INVALID_USER_NAME",
          "'%s' cannot be the name of a user or group. A name has 1 to 128 characters, holds no"
              + " slash, colon or comma, and does not start with a dot");
  private static final ErrorCode EMPTY_PASSWORD =
      ErrorCode.semantic("EMPTY_PASSWORD", "A password cannot be empty");

  /** A user's name becomes that of a folder, and stands before the colon in an HTTP login. */
  private static final Pattern NAME = Pattern.compile("(?!\\.)[^/:,\\p{Cntrl}]{1,128}");

  private final Warehouse warehouse;
  private final AccessRules rules;
  private final Passwords passwords = new Passwords();
  private final HashFunction fingerprint = Hashing.hmacSha256(passwords.randomBytes(32));

  /** Each user's last good password, since a client over HTTP sends it with every request. */
  private final Map<String, HashCode> verified = new ConcurrentHashMap<>();

  public Accounts(Warehouse warehouse) {
    this.warehouse = warehouse;
    rules = new AccessRules(warehouse.catalog());
  }

  /** Empty for a wrong name or password, which take the same time. */
  public Optional<Login> logIn(String user, String password) {
    Optional<Account> account = rules.account(user);
    String hash = account.map(Account::passwordHash).orElseGet(passwords::unmatchable);
    HashCode seen = fingerprint.hashUnencodedChars(hash + password);
    if (!seen.equals(verified.get(user)) && !passwords.matches(password, hash)) {
      return Optional.empty();
    }
    verified.put(user, seen);
    return account.map(Login::new);
  }

  /** Logs a user in with no password, as the warehouse's owner may. */
  public Login impersonate(String user) {
    return new Login(account(user));
  }

  /** False once the user has been removed, or has a new password. */
  public boolean isCurrent(Login login) {
    return login.account(rules).isPresent();
  }

  public boolean exists(String user) {
    return rules.account(user).isPresent();
  }

  public List<Account> all() {
    return rules.accounts();
  }

  /** All the roles that a user has: in person, through groups and through other roles. */
  public Set<String> rolesOf(Account account) {
    return Identity.of(account, rules).roles();
  }

  /** Adds a user, who cannot log in until a password is set. */
  public void add(String user) {
    change(
        () -> {
          checkNew(user);
          return List.of(new PutAccessRule(new Account(user, Set.of(), null, newStamp())));
        });
  }

  /** Ends the user's logins too. */
  public void setPassword(String user, String password) {
    String hash = passwords.hash(checkedPassword(password));
    edit(user, old -> new Account(user, old.groups(), hash, newStamp()));
    verified.put(user, fingerprint.hashUnencodedChars(hash + password));
  }

  public void setGroups(String user, Set<String> groups) {
    groups.forEach(Accounts::checkName);
    edit(user, old -> new Account(user, groups, old.passwordHash(), old.stamp()));
  }

  /** Gives the user in person the role admin, or takes it away. */
  public void setAdmin(String user, boolean admin) {
    change(
        () -> {
          Membership membership =
              new Membership(
                  Role.ADMIN,
                  Principal.user(account(user).name()),
                  true,
                  warehouse.site().user(),
                  warehouse.now());
          return List.of(admin ? new PutAccessRule(membership) : new RemoveAccessRule(membership));
        });
  }

  /** Removes a user, with their grants and roles. What they own stays under their name. */
  public void remove(String user) {
    change(
        () ->
            Stream.concat(Stream.of(account(user)), rules.givenTo(Principal.user(user)).stream())
                .<CatalogChange>map(RemoveAccessRule::new)
                .toList());
  }

  /** Fails if there is no such user. */
  public Account account(String user) {
    return rules
        .account(user)
        .orElseThrow(
            () ->
                USER_NOT_FOUND
                    .of(user)
                    .suggest(NearMiss.closest(user, Lists.transform(all(), Account::name))));
  }

  /** Fails unless a new user can have this name. */
  public void checkNew(String user) {
    checkName(user);
    if (exists(user)) {
      throw USER_EXISTS.of(user);
    }
  }

  public static String checkedPassword(String password) {
    if (password.isEmpty()) {
      throw EMPTY_PASSWORD.of();
    }
    return password;
  }

  /** Fails unless a user or a group can have this name. */
  public static void checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw INVALID_USER_NAME.of(name);
    }
  }

  private void edit(String user, UnaryOperator<Account> edit) {
    change(() -> List.of(new PutAccessRule(edit.apply(account(user)))));
  }

  private synchronized void change(Supplier<List<CatalogChange>> changes) {
    RuleChanges.commit(warehouse, new Access(), changes);
  }

  private static String newStamp() {
    return UUID.randomUUID().toString();
  }
}
