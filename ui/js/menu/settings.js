// The Settings sheet.

import { choice, toggle } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { changeSettings, settings } from "../settings.js";
import { words } from "../words/words.js";

/** @typedef {typeof changeSettings} Change */

const HOLD_DELAYS_MS = [200, 300, 450, 700];
const CELL_SIZES = [16, 24, 32, 40, 48];

export function openSettings() {
  return openSheet(
    () => words.menu.settings,
    (_sheet, redraw) => {
      /** @type {Change} */
      const change = (changes) =>
        changeSettings(changes).catch((error) => {
          // The control still shows the value that was refused.
          redraw();
          throw error;
        });
      return [...appearanceControls(change), el("hr"), ...inputControls(change)];
    },
  );
}

/** @param {Change} change */
function appearanceControls(change) {
  const w = words.menu;
  const sizes = new Map([["fit", w.fit], ...CELL_SIZES.map((size) => pair(size, `${size}`))]);
  return [
    choice(w.look, w.looks, settings.look, (look) => change({ look })),
    choice(w.theme, w.themes, settings.theme, (theme) => change({ theme })),
    choice(w.language, w.languages, settings.language, (language) => change({ language })),
    // Saved zooms are cleared, since they would override the new size.
    choice(w.cellSize, sizes, `${settings.cellSize ?? "fit"}`, (size) =>
      change({ cellSize: size === "fit" ? null : Number(size), zoom: {} }),
    ),
  ];
}

/** @param {Change} change */
function inputControls(change) {
  const w = words.menu;
  const delays = new Map(HOLD_DELAYS_MS.map((ms) => pair(ms, w.delay(ms))));
  const switches = /** @type {const} */ (["holdReveals", "clickChords", "questionMarks"]);
  return [
    choice(w.holdMs, delays, `${settings.holdMs}`, (ms) => change({ holdMs: Number(ms) })),
    ...switches.map((key) => toggle(w[key], settings[key], (on) => change({ [key]: on }))),
  ];
}

/** @type {(value: number, label: string) => [string, string]} */
const pair = (value, label) => [`${value}`, label];
