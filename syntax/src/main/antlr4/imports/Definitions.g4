parser grammar Definitions;

definition
    : CREATE DATABASE ifNotExists? identifier comment? location? (MANAGEDLOCATION text)?
      (WITH DBPROPERTIES properties)?                                            # createDatabase
    | ALTER DATABASE identifier SET
      (DBPROPERTIES properties | owner | location | MANAGEDLOCATION text)        # alterDatabase
    | DROP DATABASE ifExists? identifier (RESTRICT | CASCADE)?                   # dropDatabase
    | USE identifier                                                             # use
    | CREATE modifiers+=(TEMPORARY | TRANSACTIONAL | EXTERNAL | MANAGED)* TABLE ifNotExists?
      name=tableName
      ( LIKE (FILE format=identifier file=text | like=tableName)
      | '(' tableElement (',' tableElement)* ')'
      )?
      comment? partitionedBy? buckets? skew? rowFormat? storedAs? location? tableProperties?
      (AS query)?                                                                # createTable
    | DROP TABLE ifExists? tableName PURGE?                                      # dropTable
    | TRUNCATE TABLE? tableName partitionSpec? (COLUMNS columnList)? FORCE?      # truncate
    | ANALYZE TABLE tableName partitionSpec? COMPUTE STATISTICS
      (NOSCAN | FOR COLUMNS identifiers?)?                                       # analyze
    | CREATE (OR REPLACE)? VIEW ifNotExists? tableName ('(' viewColumn (',' viewColumn)* ')')?
      comment? (PARTITIONED ON columnList)? tableProperties? AS query            # createView
    | DROP VIEW ifExists? tableName                                              # dropView
    | CREATE TEMPORARY MACRO identifier '(' columns? ')' expression              # createMacro
    | DROP TEMPORARY MACRO ifExists? identifier                                  # dropMacro
    | CREATE TEMPORARY? FUNCTION tableName AS text (USING resource (',' resource)*)?
                                                                                 # createFunction
    | DROP TEMPORARY? FUNCTION ifExists? tableName                               # dropFunction
    | RELOAD (FUNCTION | FUNCTIONS)?                                             # reload
    ;

alterTable : ALTER (TABLE | VIEW) tableName partitionSpec? alteration;

alteration
    : RENAME TO (partitionSpec | tableName)                                      # rename
    | AS? query                                                                  # redefine
    | SET (owner | location | tableProperties)                                   # setAttribute
    | UNSET (TBLPROPERTIES | SERDEPROPERTIES) ifExists? properties               # unset
    | SET FILEFORMAT (formatClasses (SERDE text)? | identifier)                  # setFileFormat
    | SET (SERDE text serDeProperties? | SERDEPROPERTIES properties)             # setSerDe
    | (ADD | REPLACE) COLUMNS '(' columns ')' (RESTRICT | CASCADE)?              # addColumns
    | CHANGE COLUMN? old=identifier column (FIRST | AFTER after=identifier)?
      (RESTRICT | CASCADE)?                                                      # changeColumn
    | UPDATE COLUMNS (RESTRICT | CASCADE)?                                       # updateColumns
    | PARTITION COLUMN '(' column ')'                                            # partitionColumn
    | ADD tableConstraint                                                        # addConstraint
    | DROP CONSTRAINT identifier                                                 # dropConstraint
    | (buckets | skew | INTO INTEGER_LITERAL BUCKETS)                            # setLayout
    | NOT (CLUSTERED | SORTED | SKEWED | STORED AS DIRECTORIES)                  # clearLayout
    | SET SKEWED LOCATION '(' skewedLocation (',' skewedLocation)* ')'           # setSkewedLocations
    | (ENABLE | DISABLE) (NO_DROP CASCADE? | OFFLINE)                            # protect
    | UPDATE STATISTICS (FOR COLUMN identifier)? SET properties                  # updateStatistics
    | ADD ifNotExists? newPartition (','? newPartition)*                         # addPartitions
    | DROP ifExists? partitionSpec (',' partitionSpec)* (IGNORE PROTECTION)? PURGE?
                                                                                 # dropPartitions
    | EXCHANGE partitionSpec WITH TABLE tableName                                # exchange
    | (TOUCH | ARCHIVE | UNARCHIVE) partitionSpec*                               # visitPartitions
    | (CONCATENATE | RECOVER PARTITIONS)                                         # maintain
    | (COMPACT | EXECUTE | CONVERT | CREATE | SET PARTITION) .*?                 # foreignAlteration
    ;

tableElement : tableConstraint | column;
columns : column (',' column)*;
column : identifier type columnConstraint* (comment columnConstraint*)?;
viewColumn : identifier comment?;

columnConstraint
    : (CONSTRAINT identifier)?
      (NOT NULL | PRIMARY KEY | UNIQUE | DEFAULT operand | check | references) constraintState
    ;
tableConstraint
    : (CONSTRAINT identifier)?
      ((PRIMARY KEY | UNIQUE) columnList | FOREIGN KEY columnList references | check)
      constraintState
    ;
check : CHECK expression;
references : REFERENCES tableName columnList;
constraintState : (ENABLE | DISABLE | NOT? ENFORCED)? (VALIDATE | NOVALIDATE)? (RELY | NORELY)?;

partitionedBy : PARTITIONED BY (columnList | '(' columns ')' | SPEC '(' expressions ')');
buckets
    : CLUSTERED BY columnList (SORTED BY '(' sortColumn (',' sortColumn)* ')')?
      INTO INTEGER_LITERAL BUCKETS
    ;
sortColumn : identifier direction;
skew : SKEWED BY columnList ON '(' expressions ')' (STORED AS DIRECTORIES)?;
skewedLocation : operand EQUAL text;

rowFormat
    : ROW FORMAT
      ( SERDE serDe=text serDeProperties?
      | DELIMITED
        (FIELDS TERMINATED BY fields=text (ESCAPED BY escape=text)?)?
        (COLLECTION ITEMS TERMINATED BY items=text)?
        (MAP KEYS TERMINATED BY keys=text)?
        (LINES TERMINATED BY lines=text)?
        (NULL DEFINED AS nullFormat=text)?
      )
    ;

storedAs
    : STORED AS (formatClasses | format=identifier)
    | STORED BY (text | handler=identifier) serDeProperties? (STORED AS identifier)?
    ;
formatClasses : INPUTFORMAT text OUTPUTFORMAT text (INPUTDRIVER text OUTPUTDRIVER text)?;

partitionSpec : PARTITION partitionEntries;
partitionEntries : '(' partitionEntry (',' partitionEntry)* ')';
partitionEntry
    : identifier (operator=(EQUAL | NOT_EQUAL | '<' | '<=' | '>' | '>=' | LIKE) operand)?
    ;
newPartition : partitionSpec location?;

owner : OWNER principal;
resource : (JAR | FILE | ARCHIVE) text;
location : LOCATION text;
comment : COMMENT text;
tableProperties : TBLPROPERTIES properties;
serDeProperties : WITH SERDEPROPERTIES properties;
properties : '(' property (',' property)* ')';
property : text (EQUAL text)?;
ifExists : IF EXISTS;
ifNotExists : IF NOT EXISTS;
