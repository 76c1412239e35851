-- The run from which the JDK makes its start-up cache. It should touch what most short jobs touch,
-- since each class that it leaves out is loaded the slow way.
SET hive.cli.errors.ignore=true;
SET hive.cli.print.header=true;
SET hive.exec.dynamic.partition.mode=nonstrict;
SET mapreduce.job.queuename=default;
SET hivevar:day=2024-05-01;

CREATE DATABASE IF NOT EXISTS training;
USE training;
CREATE TABLE raw (id INT, name STRING COMMENT 'who', amount DECIMAL(10,2), ratio DOUBLE,
                  seen TIMESTAMP, tags ARRAY<STRING>, extra MAP<STRING,STRING>, json STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' COLLECTION ITEMS TERMINATED BY ','
MAP KEYS TERMINATED BY ':';
LOAD DATA LOCAL INPATH '${folder}/training.tsv' OVERWRITE INTO TABLE raw;
INSERT INTO raw (id, name) VALUES (3, 'cy'), (4, NULL);

SELECT 1;
SELECT * FROM raw LIMIT 10;
SELECT name, count(*), count(DISTINCT id), sum(amount), sum(id), avg(ratio), min(seen), max(name)
FROM raw WHERE id BETWEEN 1 AND 9 AND name IS NOT NULL AND name NOT IN ('a', 'b') OR name LIKE 'x%'
GROUP BY name HAVING count(*) > 0 ORDER BY name DESC LIMIT 5;
WITH tagged AS (SELECT id, tag FROM raw LATERAL VIEW explode(tags) t AS tag)
SELECT a.id, concat_ws(',', collect_set(b.tag)) FROM raw a LEFT JOIN tagged b ON a.id = b.id
WHERE a.id IN (SELECT id FROM raw) GROUP BY a.id
UNION ALL
SELECT row_number() OVER (PARTITION BY name ORDER BY id), extra['k'] FROM raw;
SELECT nvl(name, ''), coalesce(id, 0), if(id > 1, 1, 0), CASE WHEN id = 1 THEN 'a' ELSE 'b' END,
       cast(id AS STRING), cast(name AS BIGINT), round(ratio / 3 + id * 2, 2), concat(name, '-'),
       substr(name, 1, 2), split(name, 'n')[0], regexp_replace(name, 'n+', ''), size(tags),
       get_json_object(json, '$.a'), get_json_object(json, '$.b'),
       date_add('${day}', -1), datediff(seen, current_date),
       date_format(seen, 'yyyy-MM'), from_unixtime(unix_timestamp(seen)), named_struct('a', id)
FROM raw;

CREATE EXTERNAL TABLE detail (id BIGINT, name STRING, amount DECIMAL(16,2), seen TIMESTAMP)
PARTITIONED BY (dt STRING) STORED AS ORC LOCATION '/warehouse/detail';
INSERT OVERWRITE TABLE detail PARTITION (dt = '${day}') SELECT id, name, amount, seen FROM raw;
INSERT OVERWRITE TABLE detail PARTITION (dt) SELECT id, name, amount, seen, '${day}' FROM raw;
SELECT name, sum(amount) FROM detail WHERE dt = '${day}' GROUP BY name;
CREATE TABLE summary STORED AS PARQUET AS SELECT id, name, amount, seen FROM detail;
SELECT * FROM summary;
-- Over a megabyte, so that the engine's own reader takes it.
CREATE TABLE large STORED AS PARQUET AS
SELECT pos AS id, sha2(cast(pos AS STRING), 512) AS name, cast(pos AS DECIMAL(15,2)) AS amount,
       date_add('${day}', pos) AS day, cast('${day}' AS TIMESTAMP) AS seen
FROM (SELECT posexplode(split(space(9999), ' '))) numbers;
SELECT year(day), sum(net), avg(amount), max(seen), 100.0 * sum(amount) / sum(net)
FROM (SELECT *, amount * (1 - amount) AS net FROM large) l, (SELECT id FROM raw) r
WHERE l.id = r.id AND l.name NOT LIKE '%a%b%' AND seen >= TIMESTAMP '2024-01-01 00:00:00'
  AND day < DATE '2024-01-01' + INTERVAL '90' YEAR AND amount > (SELECT min(amount) FROM large)
  AND EXISTS (SELECT * FROM large WHERE large.id = l.id)
GROUP BY year(day) ORDER BY 2;
CREATE VIEW names AS SELECT DISTINCT name FROM raw;
SELECT count(*) FROM names;

ALTER TABLE detail ADD IF NOT EXISTS PARTITION (dt = '2024-05-02');
ALTER TABLE detail DROP IF EXISTS PARTITION (dt = '2024-05-02');
MSCK REPAIR TABLE detail;
SHOW DATABASES;
SHOW TABLES;
SHOW PARTITIONS detail;
DESCRIBE detail;
dfs -ls /warehouse/*;
dfs -test -d /warehouse;
DROP TABLE IF EXISTS summary;
SELECT no_such_column FROM raw;
