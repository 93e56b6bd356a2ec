// Fills in the elements of index.html that have a data-word or data-label attribute.

import { words } from "../words/words.js";

export function labelPage() {
  const dictionary = /** @type {Record<string, unknown>} */ (words.game);
  document.title = words.game.title;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = `${dictionary[`${element.getAttribute("data-word")}`]}`;
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = `${dictionary[`${element.getAttribute("data-label")}`]}`;
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}
