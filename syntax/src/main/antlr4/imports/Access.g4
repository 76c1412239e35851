parser grammar Access;

// Only the words tell `GRANT a, b TO ...` of privileges from the same of roles, so the builder does.
accessStatement
    : (CREATE | DROP) ROLE identifier                                            # defineRole
    | SET ROLE (ALL | identifier)                                                # setRole
    | GRANT granted TO principals (WITH (GRANT | ADMIN) OPTION)?                 # grant
    | REVOKE ((GRANT | ADMIN) OPTION FOR)? granted FROM principals               # revoke
    | SHOW GRANT principal? (ON (ALL | securable))?                              # showGrants
    | SHOW CURRENT? ROLES                                                        # showRoles
    | SHOW ROLE GRANT principal                                                  # showRoleGrants
    | SHOW PRINCIPALS identifier                                                 # showPrincipals
    ;

granted : ROLE? privilege (',' privilege)* (ON securable)?;
privilege : (ALL PRIVILEGES? | SELECT | INSERT | identifier) columnList?;

securable
    : DATABASE database=identifier
    | URI text
    | SERVER identifier
    | (TABLE | VIEW)? tableName columnList? partitionSpec?
    ;

principals : principal (',' principal)*;
principal : kind=identifier name=identifier;
