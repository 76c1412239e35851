// HiveQL. The grammar is a little wider than the language where that spares the parser a long look
// ahead or lets an error say more; the classes of dev.skep.syntax.builder refuse the excess.
parser grammar HiveParser;

options { tokenVocab = HiveLexer; }

import Queries, Expressions, Definitions, Access, Names;

wholeStatement : statement ';'* EOF;
wholeQuery : query EOF;
wholeExpression : expression EOF;

statement
    : dataStatement
    | explain
    | prepare
    | execute
    | definition
    | alterTable
    | inspection
    | storageStatement
    | accessStatement
    ;

dataStatement : with? destination? queryBody;

explain : EXPLAIN explainOption* statement;
explainOption : WORD | EXTENDED | FORMATTED | ANALYZE;

prepare : PREPARE identifier FROM dataStatement;
execute : EXECUTE identifier (USING expressions)?;

inspection
    : SHOW DATABASES pattern?                                                    # showDatabases
    | SHOW (EXTENDED? TABLES | MATERIALIZED? VIEWS) inDatabase?
      (WHERE identifier EQUAL text | pattern)?                                   # showTables
    | SHOW TABLE EXTENDED inDatabase? pattern partitionSpec?                     # showTableStatus
    | SHOW SORTED? COLUMNS (FROM | IN) tableName inDatabase? pattern?            # showColumns
    | SHOW PARTITIONS tableName partitionSpec? (WHERE expression)? ordering      # showPartitions
    | SHOW TBLPROPERTIES tableName ('(' text ')')?                               # showProperties
    | SHOW CREATE (DATABASE identifier | TABLE tableName)                        # showCreate
    | SHOW FUNCTIONS pattern?                                                    # showFunctions
    | SHOW CONF text                                                             # showSetting
    | (DESCRIBE | DESC) DATABASE EXTENDED? identifier                            # describeDatabase
    | (DESCRIBE | DESC) FUNCTION EXTENDED? (tableName | symbol=.)                # describeFunction
    | (DESCRIBE | DESC) (EXTENDED | FORMATTED)? path partitionSpec? path?        # describeTable
    ;

inDatabase : (FROM | IN) identifier;
pattern : LIKE? (text | alias);
path : identifier ('.' pathStep)*;
pathStep : identifier | PATH_STEP;

storageStatement
    : LOAD DATA LOCAL? INPATH from=text OVERWRITE? INTO TABLE tableName partitionSpec?
      (INPUTFORMAT inputFormat=text SERDE serDe=text)?                           # load
    | EXPORT TABLE tableName partitionSpec? TO text (FOR .*?)?                   # export
    | IMPORT (EXTERNAL? TABLE tableName partitionSpec?)? FROM text location?     # importTable
    | MSCK REPAIR? TABLE tableName
      ((ADD | DROP | SYNC) PARTITIONS partitionEntries? | partitionSpec)?        # repair
    | CREATE INDEX identifier ON TABLE tableName columnList AS handler=text
      (WITH DEFERRED REBUILD)? (IDXPROPERTIES indexProperties=properties)?
      (IN TABLE tableName)? rowFormat? storedAs? location? tableProperties? comment?
                                                                                 # createIndex
    | ALTER INDEX identifier ON tableName
      (partitionSpec? REBUILD | SET IDXPROPERTIES properties)                    # alterIndex
    | DROP INDEX ifExists? identifier ON tableName                               # dropIndex
    | SHOW FORMATTED? (INDEX | INDEXES) ON tableName inDatabase?                 # showIndexes
    | (LOCK | UNLOCK) lockTarget (SHARED | EXCLUSIVE)?                           # lock
    | SHOW LOCKS lockTarget? EXTENDED?                                           # showLocks
    | SHOW TRASH                                                                 # showTrash
    | UNDROP TABLE tableName (FROM text)?                                        # undrop
    ;

lockTarget : DATABASE identifier | TABLE? tableName partitionSpec?;
