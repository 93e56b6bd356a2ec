// The sheet that takes a board's code and starts a game on that board.

import { invoke } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { closeAllSheets, openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

/** @import { RunningGame } from "../screens" */

/** @param {RunningGame} game */
export function askForCode(game) {
  const field = el("textarea", {
    rows: 4,
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: words.files.pasteHere,
    "aria-label": words.files.code,
  });
  const outcome = outcomeLine();
  const play = async () => {
    await game.replace(() => invoke("play_code", { code: field.value }));
    closeAllSheets();
    game.focusBoard();
    return undefined;
  };
  const start = el(
    "button",
    { class: "primary", onclick: () => outcome.report(play()) },
    words.level.start,
  );
  openSheet(
    () => words.level.paste,
    () => [field, start, outcome.element],
  );
  field.focus();
}
