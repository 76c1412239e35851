parser grammar Queries;

query : with? queryBody;
with : WITH commonTable (',' commonTable)*;
commonTable : identifier columnList? AS '(' query ')';

queryBody : queryTerm (setOperator queryTerm)*;
setOperator : (UNION | INTERSECT | EXCEPT | MINUS) (ALL | DISTINCT)?;

queryTerm
    : select                  # selectTerm
    | FROM relation branch+   # fromFirstTerm
    | values ordering         # valuesTerm
    | '(' query ')' ordering  # nestedTerm
    ;

branch : destination? select;

destination
    : INSERT (OVERWRITE | INTO)
      ( LOCAL? DIRECTORY text rowFormat? storedAs?
      | TABLE? tableName partitionSpec? ifNotExists? columnList?
      )
    ;

values : VALUES row (',' row)*;
row : '(' selectItems ')';

select
    : ( SELECT (ALL | DISTINCT)? (TRANSFORM '(' selectItems ')' script | selectItems)
      | (MAP | REDUCE) selectItems script
      )
      (FROM relation | lateralView+)?
      (WHERE where=expression)?
      groupBy?
      (HAVING having=expression)?
      (WINDOW namedWindow (',' namedWindow)*)?
      (QUALIFY qualify=expression)?
      ordering
    ;

selectItems : selectItem (',' selectItem)*;
selectItem : expression (AS columnList | aliasClause)?;

script
    : inputFormat=rowFormat? (RECORDWRITER writer=text)?
      USING command=text (AS ('(' scriptColumns ')' | scriptColumns))?
      outputFormat=rowFormat? (RECORDREADER reader=text)?
    ;
scriptColumns : scriptColumn (',' scriptColumn)*;
scriptColumn : identifier (type comment?)?;

// ROLLUP (a, b) and CUBE (a, b) are read as calls.
groupBy : GROUP BY (groupingSets | groupKeys (WITH (ROLLUP | CUBE))? groupingSets?);
groupingSets : GROUPING SETS '(' groupKeys ')';
groupKeys : groupKey (',' groupKey)*;
groupKey : '(' ')' | expression;

ordering
    : (ORDER BY orderBy=sortItems)?
      (CLUSTER BY clusterBy=expressions)?
      (DISTRIBUTE BY distributeBy=expressions)?
      (SORT BY sortBy=sortItems)?
      limit?
    ;
limit : LIMIT first=INTEGER_LITERAL ((',' | OFFSET) second=INTEGER_LITERAL)?;
sortItems : sortItem (',' sortItem)* | '(' sortItem (',' sortItem)* ')';
sortItem : expression direction;
direction : (ASC | DESC)? (NULLS (FIRST | LAST))?;

namedWindow : identifier AS window;
window : identifier | '(' alias? partitioning frame? ')';
partitioning : ((PARTITION | DISTRIBUTE | CLUSTER) BY expressions)? ((ORDER | SORT) BY sortItems)?;
frame : (ROWS | RANGE) (BETWEEN frameBound AND frameBound | frameBound);
frameBound : CURRENT ROW | (UNBOUNDED | INTEGER_LITERAL) (PRECEDING | FOLLOWING);

relation : UNIQUEJOIN uniqueJoinInput (',' uniqueJoinInput)+ | joinInput join*;
uniqueJoinInput : PRESERVE? tableName sample? aliasClause? '(' expressions ')';

join : (',' | joinKind? JOIN) joinInput (ON expression | USING columnList)?;
joinKind : INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT (SEMI | ANTI);

joinInput : source (','? lateralView)*;

source
    : TABLE '(' values ')' aliasClause columnList?                         # valuesSource
    | tableName properties? sample? aliasClause?                           # tableSource
    | identifier '(' ON source partitioning namedArguments? ')' aliasClause?  # functionSource
    | '(' query ')' (aliasClause columnList?)?                             # querySource
    | '(' relation ')'                                                     # nestedSource
    ;
namedArguments : WORD '(' expression ')' (',' WORD '(' expression ')')*;

lateralView
    : LATERAL
      ( VIEW OUTER? function=tableName arguments name=identifier (AS identifiers)?
      | TABLE '(' values ')' AS? name=identifier columnList?
      )
    ;

sample
    : TABLESAMPLE '('
      ( BUCKET number=INTEGER_LITERAL OUT OF count=INTEGER_LITERAL (ON expressions)?
      | share=(INTEGER_LITERAL | NUMBER_LITERAL) (PERCENT | ROWS)
      | size=WORD
      )
      ')'
    ;
