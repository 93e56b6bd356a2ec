// Speaks to a screen reader.

import { byId, el } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  // Behind a modal dialog the page is inert and silent, so each dialog has a region of its own.
  const region = [...document.querySelectorAll("dialog[open] > [role=status]")].at(-1);
  // A new element, so that the same words twice are spoken twice.
  (region ?? byId("live")).replaceChildren(el("span", {}, text));
}
