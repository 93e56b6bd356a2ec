// Explains why the core refused something in the Level sheet. Only the latest refusal is shown.

import { el } from "../kit/dom.js";

export class Refusal {
  /** @type {HTMLElement | undefined} */
  #message;
  /** @type {HTMLInputElement | undefined} */
  #field;

  /**
   * @param {string} text
   * @param {HTMLElement} control The text goes below it.
   * @param {HTMLInputElement} [field] The field to correct, which is marked and focused.
   */
  show(text, control, field) {
    this.clear();
    // A new element makes a screen reader repeat a refusal that has not changed.
    this.#message = el("p", { id: "refusal", class: "problem refusal", role: "alert" }, text);
    this.#field = field;
    control.after(this.#message);
    field?.setAttribute("aria-invalid", "true");
    field?.setAttribute("aria-describedby", this.#message.id);
    field?.focus();
    this.#message.scrollIntoView({ block: "nearest" });
  }

  clear() {
    this.#message?.remove();
    this.#field?.removeAttribute("aria-invalid");
    this.#field?.removeAttribute("aria-describedby");
  }
}
