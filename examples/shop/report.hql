-- A nightly job: load the shop's files, build the sales table, and rank each day's categories.
-- Run it from the root of the checkout: bin/skep -f examples/shop/report.hql
SET hivevar:shop=examples/shop;

source ${shop}/tables.hql;

LOAD DATA LOCAL INPATH '${shop}/products.tsv' OVERWRITE INTO TABLE products;
LOAD DATA LOCAL INPATH '${shop}/orders.txt' OVERWRITE INTO TABLE raw_orders;

source ${shop}/sales.hql;

SET hive.cli.print.header=true;

SELECT dt,
       rank() OVER (PARTITION BY dt ORDER BY sum(amount) DESC) AS place,
       category,
       count(DISTINCT customer) AS buyers,
       sum(amount) AS revenue
FROM sales
GROUP BY dt, category
ORDER BY dt, place;
