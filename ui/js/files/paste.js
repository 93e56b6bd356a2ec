// The sheet that takes any pasted text, and offers it as what it is.

import { invoke, isCancelled } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { Turns, untilClosed } from "../kit/turns.js";
import { createQueue } from "../queue.js";
import { t } from "../words/words.js";
import { describeOpened, drawOpened, useOpened } from "./understood.js";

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
    rows: 5,
    wrap: "off",
    class: "rows-of-text",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: t("files.pasteHere"),
    "aria-label": t("files.pasted"),
  });
  const [outcome, drawing] = [outcomeLine(), el("div", { class: "understood" })];
  // A long text takes a while to read, so one reading waits for the last to end.
  const inOrder = createQueue();
  const read = (/** @type {AbortSignal} */ signal) =>
    inOrder(() => invoke("read_text", { text: field.value }, { signal }));
  const accept = async (/** @type {Opened} */ opened) => {
    await useOpened(screens, opened);
    sheet.close();
    return undefined;
  };
  const go = async () => {
    const opened = await read(closed);
    return opened.kind === "choice" ? describeOpened(opened, screens.game).note : accept(opened);
  };
  const button = el("button", { class: "primary", onclick: () => outcome.report(go()) });

  /** Text that is still being typed is mostly incomplete, so only a paste is told its faults at once. */
  const preview = async (/** @type {boolean} */ tellsFaults) => {
    const reading = read(previews.next());
    const opened = await reading.catch((error) => (isCancelled(error) ? reading : undefined));
    const { note, action } = opened
      ? describeOpened(opened, screens.game)
      : { note: "", action: t("files.readPasted") };
    [button.textContent, button.hidden] = [action ?? "", !action];
    drawOpened(drawing, opened, screens.game, (reading) => outcome.report(accept(reading)));
    await outcome.report(tellsFaults ? reading.then(() => note) : Promise.resolve(note));
  };
  field.addEventListener("input", (event) => {
    button.disabled = !field.value.trim();
    preview(event instanceof InputEvent && event.inputType.startsWith("insertFrom"));
  });

  shown?.close();
  const sheet = (shown = openSheet(
    () => t("files.paste"),
    () => [field, outcome.element, drawing, button],
  ));
  const closed = untilClosed(sheet);
  const previews = new Turns(closed);
  [field.value, button.textContent, button.disabled] = [pasted, t("files.readPasted"), !pasted];
  (pasted ? button : field).focus();
  if (pasted) preview(true);
  return sheet;
}
