#!/usr/bin/env bash
# Takes one day's logs through every layer, and prints that day's report.
set -euo pipefail
cd "$(dirname "$0")"

day=${1:-}
if [[ ! $day =~ ^[0-9]{4}-[0-9]{2}-[0-9]{2}$ ]]; then
  echo "usage: $0 YYYY-MM-DD" >&2
  exit 2
fi
log=input/$day.log
if [[ ! -f $log ]]; then
  echo "There is no $log" >&2
  exit 1
fi

hive -S -f sql/tables.hql
./build-udf.sh

folder=/data/clicks/dt=$day
if hdfs dfs -test -d "$folder"; then
  hdfs dfs -rm -r "$folder" >&2
fi
hdfs dfs -mkdir -p "$folder"
hdfs dfs -put "$log" "$folder"
hive -S -e "ALTER TABLE clicks.raw_log ADD IF NOT EXISTS PARTITION (dt = '$day')"

for layer in detail summary report; do
  hive -S --database clicks --hivevar day="$day" -f sql/$layer.hql
done

hive -S -e "
  SELECT dt, channel, visits, buyers, revenue, revenue_change
  FROM clicks.channel_report
  WHERE dt = '$day'
  ORDER BY revenue DESC NULLS LAST, channel NULLS LAST"
