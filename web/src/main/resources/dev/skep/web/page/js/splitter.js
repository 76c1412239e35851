// A handle that resizes the element before it, by pointer or by arrow keys.
const STEP = 24;

export function setUpSplitter(handle, onResize = () => {}) {
  const target = handle.previousElementSibling;
  const [size, edge, pointer, whole] =
    handle.getAttribute("aria-orientation") === "vertical"
      ? ["width", "left", "clientX", "innerWidth"]
      : ["height", "top", "clientY", "innerHeight"];
  const box = () => target.getBoundingClientRect();
  const announce = () => handle.setAttribute("aria-valuenow", Math.round((100 * box()[size]) / window[whole]));

  function resize(pixels) {
    target.style[size] = `${pixels}px`;
    announce();
    onResize();
  }

  announce();
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) resize(event[pointer] - box()[edge]);
  });
  handle.addEventListener("keydown", (event) => {
    const change = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (change) resize(box()[size] + change);
  });
}
