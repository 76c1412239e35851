-- Events to visits. The subquery gives the script each user's events together and in order.
ADD FILE visits.py;

INSERT OVERWRITE TABLE visits PARTITION (dt = '${day}')
SELECT TRANSFORM (user_id, epoch_second, channel, amount)
USING 'python3 visits.py'
AS (user_id STRING, channel STRING, events INT, seconds INT, revenue DECIMAL(10, 2))
FROM (
  SELECT user_id, unix_timestamp(happened_at) AS epoch_second, channel, amount
  FROM events
  WHERE dt = '${day}'
  DISTRIBUTE BY user_id
  SORT BY user_id NULLS LAST, epoch_second NULLS LAST
) in_order;
