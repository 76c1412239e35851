CREATE DATABASE shop;
USE shop;

CREATE TABLE every_type (
  id INT COMMENT 'the key', truth BOOLEAN, tiny TINYINT, small SMALLINT, big BIGINT, single FLOAT,
  wide DOUBLE, money DECIMAL(10,2), text STRING, short VARCHAR(5), padded CHAR(4), bytes BINARY,
  day DATE, moment TIMESTAMP, items ARRAY<INT>, pairs MAP<STRING,INT>,
  members STRUCT<a:INT,b:STRING>, choice UNIONTYPE<INT,STRING>,
  CONSTRAINT every_key PRIMARY KEY (id) DISABLE)
COMMENT 'one of each' STORED AS ORC;

INSERT INTO every_type SELECT
  1, true, CAST(-128 AS TINYINT), 32767S, 9223372036854775807L, CAST(0.1 AS FLOAT), 2.5D, 12.5, 'naïve 中文',
  'abc', 'ab', unhex('00FF41'), DATE '2024-02-29', TIMESTAMP '2024-02-29 12:34:56.123456789',
  array(1, NULL), map('k', 1), named_struct('a', 1, 'b', 'x'), create_union(1, 1, 'u');
INSERT INTO every_type (id) VALUES (2);

CREATE TABLE orders (
  item INT, amount DOUBLE, CONSTRAINT order_item FOREIGN KEY (item) REFERENCES every_type (id) DISABLE)
PARTITIONED BY (dt STRING);
CREATE VIEW big_orders AS SELECT * FROM orders WHERE amount > 100;

CREATE TABLE million AS
SELECT n, concat('row ', n) AS label
FROM (SELECT posexplode(split(space(999999), ' ')) AS (n, blank)) numbers;
