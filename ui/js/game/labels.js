// Fills in the words that index.html names.

import { words } from "../words/game.js";

export function labelPage() {
  const dictionary = /** @type {Record<string, unknown>} */ (words());
  document.title = words().title;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = `${dictionary[`${element.getAttribute("data-word")}`]}`;
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = `${dictionary[`${element.getAttribute("data-label")}`]}`;
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}
