// The tab that draws the result.
import * as api from "./api.js";
import { byId, empty, fill, h, loader } from "./dom.js";
import { number } from "./format.js";
import { MOST_SERIES, firstChoice, plot } from "./series.js";
import { onThemeChange } from "./theme.js";

const MOST_ROWS = 2000;
const COLOURS = ["#e59a0b", "#3b7dd8", "#1f9e77", "#c8528f", "#8565d6", "#d9603b", "#3aa6bf", "#858a93"];

const panel = byId("chart");
const load = loader(panel);
let source = null;
let isStale = true;
let drawing = null;
let redraw = () => {};

/** @param next the `run` and its `result`, or null if there is none */
export function setChartSource(next) {
  source = next;
  isStale = true;
  if (!panel.hidden) show();
}

panel.addEventListener("shown", show);
onThemeChange(() => redraw());

function show() {
  if (!isStale) return;
  isStale = false;
  drawing?.destroy();
  redraw = () => {};
  load(() => view(source));
}

async function view(shown) {
  if (!shown?.result?.rows) return empty("Run a query that returns rows, and chart them here.");
  const { columns, rows: total } = shown.result;
  if (!columns.some((column) => column.numeric)) return empty("A chart needs a column of numbers.");
  const [rows] = await Promise.all([
    api.get("rows", { run: shown.run, from: 0, count: MOST_ROWS }),
    import("../chart.js/dist/chart.umd.min.js"),
  ]);
  if (shown !== source) return null;

  const choice = firstChoice(columns, rows);
  const canvas = h("canvas", { role: "img" });
  const note = h("span.quiet");
  redraw = () => {
    const data = plot(columns, rows, choice);
    const notes = [
      total > rows.length && `The first ${number(rows.length)} of ${number(total)} rows.`,
      data.leftOut > 0 && `The first ${MOST_SERIES} of ${number(MOST_SERIES + data.leftOut)} series.`,
    ];
    fill(note, notes.filter(Boolean).join(" "));
    draw(canvas, data, choice.kind, columns[choice.x].name);
  };
  // Chart.js measures the canvas, which is in the page by the next frame.
  requestAnimationFrame(() => redraw());
  return [h("div.bar", controls(columns, choice), note), h("div.canvas", canvas)];
}

function controls(columns, choice) {
  const menu = (label, key, options) => {
    const onchange = ({ target }) => {
      choice[key] = options[target.selectedIndex][0];
      redraw();
    };
    const items = options.map(([value, text]) => h("option", { selected: value === choice[key] }, text));
    return h("label", label, h("select", { name: key, onchange }, items));
  };
  const box = (column, index) => {
    const onchange = () => {
      if (!choice.y.delete(index)) choice.y.add(index);
      redraw();
    };
    return h("label", h("input", { type: "checkbox", checked: choice.y.has(index), onchange }), column.name);
  };
  const named = columns.map((column, index) => [index, column.name]);
  return [
    menu("Kind", "kind", [
      ["bar", "Bars"],
      ["stack", "Stacked bars"],
      ["line", "Lines"],
      ["scatter", "Points"],
    ]),
    menu("X", "x", named),
    menu("Series", "split", [[null, "None"], ...named]),
    h(
      "fieldset",
      { "aria-label": "Y" },
      h("span.quiet", "Y"),
      columns.map((column, index) => column.numeric && box(column, index)),
    ),
  ];
}

function draw(canvas, { labels, series }, kind, xName) {
  const { Chart } = globalThis;
  drawing?.destroy();
  Chart.defaults.color = resolved("--quiet");
  Chart.defaults.borderColor = resolved("--line");
  Chart.defaults.font.family = getComputedStyle(panel).fontFamily;
  canvas.setAttribute("aria-label", `Chart of ${series.map(({ label }) => label).join(", ")} by ${xName}`);
  const stacked = kind === "stack";
  const style = { maxBarThickness: 56, pointRadius: kind === "line" ? 1.5 : 3 };
  drawing = new Chart(canvas, {
    type: stacked ? "bar" : kind,
    data: {
      labels: labels ?? [],
      datasets: series.map((one, index) => ({
        ...one,
        ...style,
        backgroundColor: COLOURS[index],
        borderColor: COLOURS[index],
      })),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", intersect: false },
      scales: {
        x: {
          type: labels ? "category" : "linear",
          stacked,
          grid: { display: !labels },
          title: { display: true, text: xName },
          ticks: { maxRotation: 0, autoSkipPadding: 16 },
        },
        y: { stacked },
      },
      plugins: {
        legend: { align: "end", labels: { boxWidth: 10, boxHeight: 10 } },
        tooltip: { callbacks: { label: ({ dataset, raw }) => `${dataset.label}: ${raw.text}` } },
      },
    },
  });
}

/** A colour of the theme in a form that a canvas takes. */
function resolved(variable) {
  const probe = panel.appendChild(h("span"));
  probe.style.color = `var(${variable})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
