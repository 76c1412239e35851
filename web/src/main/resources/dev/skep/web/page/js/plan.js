// Draws what EXPLAIN FORMATTED says as a tree, with each step above its inputs.
import * as api from "./api.js";
import { facts, h } from "./dom.js";

export async function planView(run) {
  const { plan } = await api.get("plan", { run });
  return h("div.scroll.padded", { tabindex: 0, role: "region", "aria-label": "Steps" }, steps(plan));
}

const steps = (list) => list.length > 0 && h("ul.steps", list.map(step));

function step({ step: name, inputs, ...details }) {
  const [, verb, rest] = /^(Lateral view|Compute once|Run with no query|\S+) ?(.*)$/s.exec(name);
  const pairs = Object.entries(details).map(([label, text]) => [label, h("code", text)]);
  const card = h(verb === "Scan" ? "div.step.scan" : "div.step", h("strong", verb), h("code", rest), facts(pairs));
  return h("li", card, steps(inputs));
}
