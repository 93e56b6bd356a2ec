// Copying a board's code, and pasting one.

import { files } from "../api.js";
import { el } from "../dom.js";
import { outcomeLine } from "../screens/controls.js";
import { closeAllSheets, openSheet } from "../screens/sheet.js";
import { words } from "../words/files.js";
import { words as levelWords } from "../words/level.js";

/** @import { GameScreen } from "../game/screen.js" */

/**
 * The code is shown as well as copied, since a webview may refuse the clipboard.
 * @param {string} code
 */
export function showCode(code) {
  const field = el("textarea", { readonly: true, rows: 4, "aria-label": words().code }, code);
  const outcome = el("p", { class: "outcome", role: "status" });
  const copy = () => {
    field.select();
    outcome.textContent = document.execCommand("copy") ? words().copied : words().copyByHand;
  };
  openSheet(
    () => words().code,
    () => [field, el("button", { class: "primary", onclick: copy }, words().copy), outcome],
  );
  copy();
}

/** @param {GameScreen} screen */
export function askForCode(screen) {
  const field = el("textarea", {
    rows: 4,
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: words().pasteHere,
    "aria-label": words().code,
  });
  const outcome = outcomeLine();
  const play = async () => {
    await screen.replace(() => files.playCode(field.value));
    closeAllSheets();
    screen.focusBoard();
    return undefined;
  };
  const start = el(
    "button",
    { class: "primary", onclick: () => outcome.of(play()) },
    levelWords().start,
  );
  openSheet(
    () => levelWords().paste,
    () => [field, start, outcome.element],
  );
  field.focus();
}
