CREATE DATABASE IF NOT EXISTS clicks;
USE clicks;

-- One column, so that a damaged line cannot fail a query.
CREATE EXTERNAL TABLE IF NOT EXISTS raw_log (line STRING)
PARTITIONED BY (dt STRING)
LOCATION '/data/clicks';

CREATE TABLE IF NOT EXISTS events (
  event_id    BIGINT,
  user_id     STRING,
  happened_at TIMESTAMP,
  channel     STRING,
  amount      DECIMAL(10, 2) COMMENT 'NULL unless the event is a purchase'
)
PARTITIONED BY (dt STRING)
STORED AS ORC;

CREATE TABLE IF NOT EXISTS visits (
  user_id STRING,
  channel STRING,
  events  INT,
  seconds INT,
  revenue DECIMAL(10, 2)
)
PARTITIONED BY (dt STRING)
STORED AS PARQUET;

CREATE TABLE IF NOT EXISTS channel_report (
  channel        STRING,
  visits         BIGINT,
  buyers         BIGINT,
  revenue        DECIMAL(12, 2),
  revenue_change DECIMAL(12, 2) COMMENT 'NULL if the channel had no visit the day before'
)
PARTITIONED BY (dt STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
