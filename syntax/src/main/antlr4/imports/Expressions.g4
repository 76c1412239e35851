// From the loosest binding to the tightest. Chains are loops, so that a long one does not recurse.
parser grammar Expressions;

expressions : expression (',' expression)*;

expression : conjunction (OR conjunction)*;
conjunction : negation (AND negation)*;
negation : NOT* comparison equality*;

// As in Hive 4, `a = b IS NULL` tests the comparison, and `a < b = c` compares it.
equality
    : operator=(EQUAL | NOT_EQUAL | NULL_SAFE_EQUAL) (quantified | comparison)
    | IS NOT? (test=(NULL | TRUE | FALSE | UNKNOWN) | DISTINCT FROM comparison)
    ;

comparison : arithmetic predicate?;

predicate
    : operator=('<' | '<=' | '>' | '>=') (quantified | arithmetic)   # orderPredicate
    | NOT? LIKE quantifier=(ANY | ALL) '(' expressions ')'           # likeListPredicate
    | NOT? operator=(LIKE | RLIKE | REGEXP) arithmetic               # matchPredicate
    | NOT? BETWEEN arithmetic AND arithmetic                         # betweenPredicate
    | NOT? IN '(' (query | expressions) ')'                          # inPredicate
    ;

quantified : (ALL | ANY | SOME) '(' query ')';

// OperatorChains.java knows how tightly each of these binds.
arithmetic : operand (operators+=('^' | '*' | '/' | '%' | DIV | '+' | '-' | '||' | '&' | '|') operand)*;

operand : signs+=('+' | '-' | '~')* primary suffix*;
suffix : '[' expression ']' | '.' ('*' | identifier call?);

primary
    : (INTEGER_LITERAL | NUMBER_LITERAL) intervalUnit?                        # numberPrimary
    | STRING_LITERAL+ intervalUnit?                                           # stringPrimary
    | (NULL | TRUE | FALSE | CHARSET_LITERAL | '?' | '*')                     # symbolPrimary
    | (DATE | TIMESTAMP | TIMESTAMPLOCALTZ) text                              # typedPrimary
    | (INTERVAL (amount | '(' expression ')') | '(' amount ')') intervalUnit  # intervalPrimary
    | CASE value=expression? when+ (ELSE otherwise=expression)? END           # casePrimary
    | CAST '(' expression AS type (FORMAT text)? ')'                          # castPrimary
    | EXISTS? '(' query ')'                                                   # queryPrimary
    | '(' expressions ')'                                                     # rowPrimary
    | identifier call?                                                        # namePrimary
    ;

when : WHEN expression THEN expression;
amount : INTEGER_LITERAL | NUMBER_LITERAL | STRING_LITERAL;
intervalUnit : YEAR TO MONTH | DAY TO SECOND | YEAR | MONTH | DAY | HOUR | MINUTE | SECOND;

call : arguments (WITHIN GROUP '(' ORDER BY sortItems ')')? nullTreatment? (OVER window)?;

// Wide enough for EXTRACT(day FROM d), FLOOR(t TO hour), TRIM(BOTH 'x' FROM s) and
// SUBSTRING(s FROM 1 FOR 2), which SpecialCalls.java tells apart.
arguments
    : '(' (DISTINCT | ALL)? side=(LEADING | TRAILING | BOTH)? expressions? wordArgument*
      nullTreatment? ')'
    ;
wordArgument : (FROM | FOR | TO) expression;
nullTreatment : (IGNORE | RESPECT) NULLS;

type
    : (MAP | alias)
      ( '<' typeMember (',' typeMember)* '>'
      | '(' INTEGER_LITERAL (',' INTEGER_LITERAL)? ')'
      | PRECISION
      | WITH LOCAL TIME ZONE
      )?
    ;
typeMember : (identifier ':')? type comment?;
