// Fills in the elements of index.html that name a key in a data-word or data-label attribute.

import { t } from "../words/words.js";

/** @type {(element: Element, attribute: string) => string} The lint checks these keys in the HTML. */
const textOf = (element, attribute) =>
  t(/** @type {import("../words/words.js").Key} */ (element.getAttribute(attribute)));

export function labelPage() {
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = textOf(element, "data-word");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = textOf(element, "data-label");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}
