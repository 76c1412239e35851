// Far fewer words are reserved than in Hive 4, so that scripts from before a word was reserved
// still run. Keywords.java frees more: ORDER, for one, is a keyword only in front of BY.
parser grammar Names;

tableName : identifier ('.' identifier)?;
columnList : '(' identifiers ')';
identifiers : identifier (',' identifier)*;
aliasClause : AS identifier | alias;
text : STRING_LITERAL;

// These can follow a table or a value, so as an alias they need AS in front.
identifier
    : alias
    | ANTI | DIV | END | EXCEPT | FOR | LIKE | MAP | MINUS | OUTER | OVER | PARTITION | QUALIFY
    | RECORDREADER | RECORDWRITER | REDUCE | REGEXP | RLIKE | SEMI | TABLESAMPLE | TO
    ;

// Any word but those above and the reserved ones.
alias
    : ~( ANTI | DIV | END | EXCEPT | FOR | LIKE | MAP | MINUS | OUTER | OVER | PARTITION | QUALIFY
       | RECORDREADER | RECORDWRITER | REDUCE | REGEXP | RLIKE | SEMI | TABLESAMPLE | TO

       | ALL | AND | AS | BETWEEN | BOTH | BY | CASE | CAST | CLUSTER | CROSS | DISTINCT
       | DISTRIBUTE | ELSE | EXISTS | FALSE | FROM | FULL | GROUP | GROUPING | HAVING | IN | INNER
       | INSERT | INTERSECT | INTERVAL | IS | JOIN | LATERAL | LEADING | LEFT | LIMIT | NOT | NULL
       | ON | OR | ORDER | PRESERVE | RIGHT | SELECT | SORT | THEN | TRAILING | TRANSFORM | TRUE
       | UNION | UNIQUEJOIN | USING | VALUES | WHEN | WHERE | WINDOW | WITH | WITHIN

       | INTEGER_LITERAL | NUMBER_LITERAL | STRING_LITERAL | CHARSET_LITERAL | PATH_STEP
       | '(' | ')' | '[' | ']' | ',' | '.' | ':' | ';' | '?' | EQUAL | NULL_SAFE_EQUAL | NOT_EQUAL
       | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '~' | '||'
       )
    ;
