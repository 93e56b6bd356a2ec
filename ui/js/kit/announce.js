// Announcements for screen readers.

import { byId, el } from "./dom.js";

/** @param {string} text */
export function announce(text) {
  // Behind a modal dialog the page is inert and silent, so each dialog has a region of its own.
  const region = [...document.querySelectorAll("dialog[open] > [role=status]")].at(-1);
  // What the page last said would be out of date by the time the dialog closes.
  byId("live").replaceChildren();
  // Replacing the element makes a screen reader repeat a text that has not changed.
  (region ?? byId("live")).replaceChildren(el("span", {}, text));
}
