// Steps through a long list.
import { h, icon } from "./dom.js";
import { number } from "./format.js";

export const PAGE_SIZE = 100;

export class Pager {
  #page = 0;
  #total = 0;
  #onMove;
  #range = h("span.quiet");
  #previous = this.#button("previous", "Previous page", -1);
  #next = this.#button("next", "Next page", 1);
  #field = h("input", {
    type: "number",
    min: 1,
    "aria-label": "Page",
    onchange: () => this.#go(this.#field.value - 1),
  });
  #buttons = h("span.pager", this.#previous, this.#field, this.#next);
  element = h("span.pager", this.#buttons, this.#range);

  /** @param onMove gets the index of the page's first item */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** Says which page is on show. */
  show(from, total) {
    this.#page = Math.floor(from / PAGE_SIZE);
    this.#total = total;
    this.#field.value = this.#page + 1;
    this.#field.max = this.#lastPage + 1;
    this.#previous.disabled = this.#page === 0;
    this.#next.disabled = this.#page === this.#lastPage;
    this.#buttons.hidden = this.#lastPage === 0;
    this.#range.textContent = total
      ? `${number(from + 1)}–${number(Math.min(from + PAGE_SIZE, total))} of ${number(total)}`
      : "";
  }

  get #lastPage() {
    return Math.max(0, Math.ceil(this.#total / PAGE_SIZE) - 1);
  }

  #go(page) {
    const from = Math.min(Math.max(Math.floor(page), 0), this.#lastPage) * PAGE_SIZE;
    this.show(from, this.#total);
    this.#onMove(from);
  }

  #button(name, label, step) {
    return h("button.plain", { "aria-label": label, onclick: () => this.#go(this.#page + step) }, icon(name));
  }
}
