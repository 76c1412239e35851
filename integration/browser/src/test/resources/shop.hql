CREATE DATABASE shop;
CREATE DATABASE staging;
USE shop;

CREATE TABLE products (id INT, name STRING, category STRING, price DECIMAL(8,2));
CREATE TABLE customers (id BIGINT, name STRING, note STRING COMMENT '<img src=x onerror=alert(1)>');
CREATE TABLE sales (
  order_id BIGINT COMMENT 'order number',
  customer STRING,
  channel  STRING COMMENT 'web, app or store',
  category STRING,
  amount   DECIMAL(12,2) COMMENT 'with tax'
)
COMMENT 'One row for each order'
PARTITIONED BY (dt STRING);
CREATE VIEW daily_revenue AS SELECT dt, sum(amount) AS revenue FROM sales GROUP BY dt;

INSERT INTO sales PARTITION (dt)
SELECT n, concat('customer', n % 97), array('web', 'app', 'store')[n % 3],
       array('tea', 'honey', 'books', 'honey', 'tea')[int(n / 14) % 5],
       n * 37 % 41 + n % 14 * 1.35 + n % 7 * 4, date_add('2024-05-01', n % 14)
FROM (SELECT posexplode(split(space(1499), ' ')) AS (n, blank)) numbers;
