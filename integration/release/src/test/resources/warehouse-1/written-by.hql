-- warehouse.zip is what the first release left after running this. It is never written again.
CREATE DATABASE shop COMMENT '商店' WITH DBPROPERTIES ('team' = 'sales');
USE shop;

CREATE TABLE kinds (
  i INT COMMENT 'a number', m DECIMAL(20,3), s STRING, c CHAR(3), d DATE, t TIMESTAMP,
  a ARRAY<BIGINT>, kv MAP<STRING,DOUBLE>, r STRUCT<x:BOOLEAN,y:VARCHAR(5)>);
INSERT INTO kinds SELECT 1, 12.345, '订单', 'ab', '2024-02-29', '1959-12-31 23:59:59.123',
  array(1L, 2L), map('k', 0.5D), named_struct('x', true, 'y', CAST('z' AS VARCHAR(5)));
CREATE TABLE kinds_orc STORED AS ORC AS SELECT * FROM kinds;
CREATE TABLE kinds_parquet STORED AS PARQUET AS SELECT * FROM kinds;
CREATE TABLE kinds_avro STORED AS AVRO AS SELECT * FROM kinds;
CREATE TABLE kinds_rcfile STORED AS RCFILE AS SELECT * FROM kinds;
CREATE TABLE kinds_sequence STORED AS SEQUENCEFILE AS SELECT * FROM kinds;

CREATE TABLE orders (id INT NOT NULL, amount INT DEFAULT 7, CONSTRAINT positive CHECK (amount > 0),
  CONSTRAINT key PRIMARY KEY (id) DISABLE)
PARTITIONED BY (year INT, place STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
TBLPROPERTIES ('purpose' = 'fixture');
INSERT INTO orders VALUES (1, 10, 9, '../北京 100%'), (2, 20, 10, 'x'), (3, 30, 10, NULL);
ALTER TABLE orders ADD COLUMNS (note STRING);
ALTER TABLE orders SET FILEFORMAT RCFILE;
ALTER TABLE orders ADD PARTITION (year = 11, place = 'y') LOCATION '/elsewhere';
INSERT INTO orders VALUES (4, 40, 'new', 11, 'y');
ALTER TABLE orders PARTITION (year = 11, place = 'y') ENABLE NO_DROP;
SET hive.archive.enabled=true;
ALTER TABLE orders ARCHIVE PARTITION (year = 10);

CREATE TABLE buckets (n INT) CLUSTERED BY (n) SORTED BY (n DESC) INTO 2 BUCKETS;
INSERT INTO buckets VALUES (1), (2), (3), (4);
CREATE INDEX by_n ON TABLE buckets (n) AS 'COMPACT' WITH DEFERRED REBUILD;
ALTER INDEX by_n ON buckets REBUILD;
CREATE TABLE skewed (n INT) SKEWED BY (n) ON (1) STORED AS DIRECTORIES;
INSERT INTO skewed VALUES (1), (2);
CREATE EXTERNAL TABLE outside (line STRING) LOCATION '/data/outside';
INSERT INTO outside VALUES ('kept');
CREATE VIEW totals AS SELECT year, sum(amount) AS total FROM orders GROUP BY year;
CREATE FUNCTION shout AS 'org.apache.hadoop.hive.ql.udf.generic.GenericUDFUpper';

CREATE TABLE dropped (n INT) PARTITIONED BY (p STRING);
INSERT INTO dropped VALUES (5, 'a');
DROP TABLE dropped;

CREATE TABLE interrupted AS SELECT 'old' AS state;
-- The process was killed in this statement, between moving the old file out and the new one in.
INSERT OVERWRITE TABLE interrupted VALUES ('new');
