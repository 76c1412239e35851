-- Raw lines to typed events, without damaged lines, crawlers and events that were sent twice.
ADD JAR target/udf.jar;
CREATE TEMPORARY FUNCTION channel AS 'shop.Channel';

INSERT OVERWRITE TABLE events PARTITION (dt = '${day}')
SELECT DISTINCT
  CAST(e.id AS BIGINT),
  e.user_id,
  CAST(e.happened_at AS TIMESTAMP),
  channel(parse_url(e.referrer, 'HOST')),
  CAST(get_json_object(e.purchase, '$.amount') AS DECIMAL(10, 2))
FROM raw_log
LATERAL VIEW json_tuple(line, 'id', 'user', 'at', 'referrer', 'agent', 'purchase') e
  AS id, user_id, happened_at, referrer, agent, purchase
WHERE dt = '${day}'
  AND e.id IS NOT NULL
  AND lower(coalesce(e.agent, '')) NOT LIKE '%bot%';
