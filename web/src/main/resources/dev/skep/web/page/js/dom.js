// Builds elements. Text always goes in as text: nothing in the page parses HTML.

export const byId = (id) => document.getElementById(id);

/**
 * An element such as `h("button.plain", { title: "Close", onclick }, "×")`. The attributes may be
 * left out. Attributes and children that are false, null or undefined are dropped.
 */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, content);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `icons.svg#${name}`);
  svg.append(use);
  return svg;
}

/** A list of labels and values. */
export const facts = (pairs) =>
  h(
    "dl.facts",
    pairs.map(([label, value]) => [h("dt", label), h("dd", value)]),
  );

export const empty = (...content) => h("div.empty", content);

export const problem = (error) => h("div.failure", { role: "alert" }, h("h2", error.message));

/**
 * A function that fills the element with what its argument produces. If answers overtake each
 * other, only that of the latest call is shown.
 */
export function loader(element, showError = problem) {
  let latest = 0;
  return async (produce) => {
    const call = ++latest;
    element.setAttribute("aria-busy", "true");
    const content = await Promise.resolve().then(produce).catch(showError);
    if (call === latest) fill(element, content).removeAttribute("aria-busy");
  };
}

/** Calls back with the field's text once typing pauses. */
export function onPause(field, callback) {
  let timer;
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(field.value.trim()), 200);
  });
  return field;
}
