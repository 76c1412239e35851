// Turns rows into a chart's series. Each row is one mark: nothing is added up or averaged.
import { textOf } from "./grid.js";

export const MOST_SERIES = 8;

const label = (cell) => (cell === null ? "NULL" : textOf(cell));
const value = (cell) => (cell !== null && Number.isFinite(Number(cell)) ? Number(cell) : null);

/** A guess: the last numbers by the first labels, split by the next labels if the first repeat. */
export function firstChoice(columns, rows) {
  const indexes = columns.map((_, index) => index);
  const distinct = (index) => new Set(rows.map((row) => label(row[index]))).size;
  const [x = 0, ...others] = indexes.filter((index) => !columns[index].numeric);
  const split = distinct(x) < rows.length ? others.find((index) => distinct(index) <= MOST_SERIES) : undefined;
  const y = new Set([indexes.findLast((index) => columns[index].numeric)]);
  return { kind: distinct(x) > 24 ? "line" : "bar", x, y, split: split ?? null };
}

/** The `series`, the number of them `leftOut`, and the `labels` along x, which are null for numbers. */
export function plot(columns, rows, { kind, x, y, split }) {
  const groups = Map.groupBy(rows, (row) => (split === null ? "" : label(row[split])));
  const isContinuous = columns[x].numeric && (kind === "scatter" || kind === "line");
  const { labels, places } = isContinuous ? alongNumbers(rows, x) : alongLabels(groups, rows, x);
  const series = [...groups].flatMap(([group, members]) =>
    [...y].map((column) => ({
      label: split === null ? columns[column].name : y.size > 1 ? `${group} ${columns[column].name}` : group,
      data: members
        .map((row) => ({ x: places.get(row), y: value(row[column]), text: label(row[column]) }))
        .filter((point) => point.x !== null)
        .sort((left, right) => left.x - right.x),
    })),
  );
  return { labels, series: series.slice(0, MOST_SERIES), leftOut: series.length - MOST_SERIES };
}

const alongNumbers = (rows, x) => ({ labels: null, places: new Map(rows.map((row) => [row, value(row[x])])) });

/** A label that repeats within a series gets a place of its own each time, so that no mark hides another. */
function alongLabels(groups, rows, x) {
  const keys = new Map();
  for (const members of groups.values()) {
    for (const [text, same] of Map.groupBy(members, (row) => label(row[x]))) {
      for (const [repeat, row] of same.entries()) keys.set(row, `${repeat} ${text}`);
    }
  }
  const labels = [];
  const slots = new Map();
  for (const row of rows) {
    if (!slots.has(keys.get(row))) slots.set(keys.get(row), labels.push(label(row[x])) - 1);
  }
  return { labels, places: new Map(rows.map((row) => [row, slots.get(keys.get(row))])) };
}
