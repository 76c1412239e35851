package dev.skep.session.access.grant;

import dev.skep.session.state.StatementContext;
import dev.skep.syntax.tree.AccessStatement;

/** Hands each statement about roles or privileges to the code that runs it. */
public final class AccessStatements {
  private AccessStatements() {}

  public static void run(AccessStatement statement, StatementContext context) {
    RoleStatements roles = new RoleStatements(context);
    switch (statement) {
      case AccessStatement.Grant grant -> new GrantStatements(context).grant(grant);
      case AccessStatement.Revoke revoke -> new GrantStatements(context).revoke(revoke);
      case AccessStatement.ShowGrants show -> new GrantListing(context).show(show);
      case AccessStatement.CreateRole create -> roles.create(create.name());
      case AccessStatement.DropRole drop -> roles.drop(drop.name());
      case AccessStatement.SetRole set -> roles.choose(set.name());
      case AccessStatement.GrantRoles grant -> roles.grant(grant);
      case AccessStatement.RevokeRoles revoke -> roles.revoke(revoke);
      case AccessStatement.ShowRoles _ -> new RoleListings(context).all();
      case AccessStatement.ShowCurrentRoles _ -> new RoleListings(context).current();
      case AccessStatement.ShowRoleGrants show -> new RoleListings(context).of(show.member());
      case AccessStatement.ShowPrincipals show -> new RoleListings(context).members(show.role());
    }
  }
}
