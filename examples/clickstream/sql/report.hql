-- Each channel's day, beside its day before.
WITH daily AS (
  SELECT
    dt,
    channel,
    count(*) AS visits,
    count(DISTINCT if(revenue > 0, user_id, NULL)) AS buyers,
    sum(revenue) AS revenue
  FROM visits
  WHERE dt IN ('${day}', CAST(date_sub('${day}', 1) AS STRING))
  GROUP BY dt, channel
),
compared AS (
  SELECT *, lag(revenue) OVER (PARTITION BY channel ORDER BY dt NULLS LAST) AS revenue_before
  FROM daily
)
INSERT OVERWRITE TABLE channel_report PARTITION (dt = '${day}')
SELECT channel, visits, buyers, revenue, revenue - revenue_before
FROM compared
WHERE dt = '${day}';
