CREATE TABLE report STORED AS ORC AS
SELECT page, count(*) AS total FROM visits WHERE dt = '${day}' GROUP BY page;
