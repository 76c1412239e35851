-- The shop's tables: two that hold files as they arrive, and one that the job fills.
CREATE DATABASE IF NOT EXISTS shop;
USE shop;

CREATE TABLE IF NOT EXISTS products (id INT, name STRING, category STRING, price DECIMAL(8,2))
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';

CREATE TABLE IF NOT EXISTS raw_orders (
  id       BIGINT,
  customer STRING,
  placed   TIMESTAMP,
  items    MAP<INT,INT> COMMENT 'product id to quantity',
  context  STRING       COMMENT 'JSON from the client'
)
ROW FORMAT DELIMITED
  FIELDS TERMINATED BY '|'
  COLLECTION ITEMS TERMINATED BY ','
  MAP KEYS TERMINATED BY ':';

CREATE TABLE IF NOT EXISTS sales (
  order_id BIGINT,
  customer STRING,
  channel  STRING,
  category STRING,
  amount   DECIMAL(12,2)
)
PARTITIONED BY (dt STRING)
STORED AS ORC;
