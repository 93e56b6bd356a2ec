// A modal dialog. The browser closes it on Escape, and gives the focus back.

import { el, fill, iconButton } from "../dom.js";
import { onSettingsChange } from "../settings.js";
import { words } from "../words/game.js";
import { language } from "../words/language.js";
import { closeOnBack } from "./back.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {() => string} title
 * @param {(sheet: HTMLDialogElement) => Child[]} content Called again if the language changes.
 */
export function openSheet(title, content) {
  const sheet = el("dialog", { class: "sheet", tabindex: -1 });
  let shownIn = language;
  const render = () => {
    shownIn = language;
    sheet.setAttribute("aria-label", title());
    const close = iconButton("close", words().close, () => sheet.close());
    fill(
      sheet,
      el("div", { class: "sheet-title" }, el("h2", {}, title()), close),
      el("div", { class: "sheet-body" }, ...content(sheet)),
      el("div", { class: "unseen", role: "status" }),
    );
  };
  const stopListening = onSettingsChange(() => {
    if (language === shownIn) return;
    const controls = () => [...sheet.querySelectorAll("input")];
    const focused = controls().findIndex((control) => control === document.activeElement);
    render();
    controls()[focused]?.focus();
  });
  sheet.addEventListener("close", () => {
    stopListening();
    sheet.remove();
  });
  // Both ends of a click must be on the backdrop: a text selection may be dragged out to it.
  let pressedOutside = false;
  sheet.addEventListener("pointerdown", ({ target }) => (pressedOutside = target === sheet));
  sheet.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === sheet) sheet.close();
  });
  render();
  document.body.append(sheet);
  sheet.addEventListener("keydown", (event) => keepTabInside(sheet, event));
  closeOnBack(sheet);
  sheet.showModal();
  sheet.focus();
  return sheet;
}

export function closeAllSheets() {
  [...document.querySelectorAll("dialog")].reverse().forEach((sheet) => sheet.close());
}

/**
 * Past a modal dialog's last control, a browser would send the focus out of the page.
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function keepTabInside(dialog, event) {
  if (event.key !== "Tab") return;
  const selector =
    "button:enabled, input:not([type=radio]), :checked, select, summary, textarea, [tabindex='0']";
  const stops = [...dialog.querySelectorAll(selector)].filter(
    (stop) => stop instanceof HTMLElement && stop.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  const atEnd = event.target === stops.at(-1) || (event.shiftKey && event.target === dialog);
  if (!atEnd || !(stops[0] instanceof HTMLElement)) return;
  event.preventDefault();
  stops[0].focus();
}
