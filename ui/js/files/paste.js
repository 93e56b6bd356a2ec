// The sheet that takes any pasted text, and offers it as what it is.

import { invoke, isCancelled } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { isUnderWay } from "../kit/leave-game.js";
import { closeAllSheets, openSheet } from "../kit/sheet.js";
import { Turns, untilClosed } from "../kit/turns.js";
import { levelName } from "../levels.js";
import { createQueue } from "../queue.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Screens } from "../screens" */
/** @import { Opened } from "../types" */

/** @type {HTMLDialogElement | undefined} */
let shown;

/**
 * @param {Screens} screens
 * @param {string} pasted What has been pasted already, if anything.
 */
export function openPaste(screens, pasted) {
  const field = el("textarea", {
    rows: 6,
    class: "rows-of-text",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: t("files.pasteHere"),
    "aria-label": t("files.pasted"),
  });
  const outcome = outcomeLine();
  // A long text takes a while to read, so one reading waits for the last to end.
  const inOrder = createQueue();
  const read = (/** @type {AbortSignal} */ signal) =>
    inOrder(() => invoke("read_text", { text: field.value }, { signal }));
  const go = async () => {
    await use(screens, await read(closed));
    sheet.close();
    return undefined;
  };
  const button = el("button", { class: "primary", onclick: () => outcome.report(go()) });

  /** Text that is still being typed is mostly incomplete, so only a paste is told its faults at once. */
  const preview = async (/** @type {boolean} */ tellsFaults) => {
    const reading = read(previews.next());
    const opened = await reading.catch((error) => (isCancelled(error) ? reading : undefined));
    const [note, action] = opened ? describe(opened, screens.game) : ["", t("files.readPasted")];
    button.textContent = action;
    await outcome.report(tellsFaults ? reading.then(() => note) : Promise.resolve(note));
  };
  field.addEventListener("input", (event) => {
    button.disabled = !field.value.trim();
    preview(event instanceof InputEvent && event.inputType.startsWith("insertFrom"));
  });

  shown?.close();
  const sheet = (shown = openSheet(
    () => t("files.paste"),
    () => [field, outcome.element, button],
  ));
  const closed = untilClosed(sheet);
  const previews = new Turns(closed);
  [field.value, button.textContent, button.disabled] = [pasted, t("files.readPasted"), !pasted];
  (pasted ? button : field).focus();
  if (pasted) preview(true);
  return sheet;
}

/** @type {(opened: Opened, game: Screens["game"]) => [note: string, action: string]} */
function describe(opened, game) {
  if (opened.kind === "board") {
    const warning = isUnderWay(game) ? [t("files.gameUnderWay")] : [];
    return [
      join([t("files.isBoard", { level: levelName(opened) }), ...warning]),
      t("files.playBoard"),
    ];
  }
  return opened.kind === "replay"
    ? [t("files.isReplay"), t("files.watchReplay")]
    : [t("files.isPosition"), t("files.analysePosition")];
}

/** @type {(screens: Screens, opened: Opened) => Promise<void>} */
async function use(screens, opened) {
  const { game } = screens;
  if (opened.kind === "board") {
    await game.replace(() => invoke("play_code", { code: opened.code }));
    closeAllSheets();
    game.focusBoard();
  } else if (opened.kind === "replay") {
    await game.pauseWhileOpen(() => screens.openViewer(opened.id, "play"));
  } else if (opened.kind === "sketch") {
    await screens.openAnalysis(opened.position);
  }
}
