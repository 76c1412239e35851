-- One row of sales for each item of each order. Only the days in raw_orders are replaced.
SET hive.exec.dynamic.partition.mode=nonstrict;

INSERT OVERWRITE TABLE sales PARTITION (dt)
SELECT item.id,
       item.customer,
       nvl(get_json_object(item.context, '$.channel'), 'unknown'),
       products.category,
       item.quantity * products.price,
       date_format(item.placed, 'yyyy-MM-dd')
FROM (
  SELECT id, customer, placed, context, product_id, quantity
  FROM raw_orders LATERAL VIEW explode(items) entry AS product_id, quantity
) item
JOIN products ON products.id = item.product_id;
