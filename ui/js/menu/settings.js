// The Settings sheet. It offers only what the device in hand can use.

import { canVibrate } from "../api.js";
import { choice, foldingGroup, toggle } from "../kit/controls.js";
import { device } from "../kit/device.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { changeSettings, settings } from "../settings.js";
import { words } from "../words/words.js";

/** @typedef {typeof changeSettings} Change */
/** @typedef {keyof typeof words.menu.switches} Switch */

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
      const w = words.menu;
      return [
        choice(w.look, w.looks, settings.look, (look) => change({ look })),
        choice(w.theme, w.themes, settings.theme, (theme) => change({ theme })),
        choice(w.language, w.languages, settings.language, (language) => change({ language })),
        el(
          "div",
          {},
          foldingGroup(w.groups.display, ...displayControls(change)),
          foldingGroup(w.groups.controls, ...inputControls(change)),
          foldingGroup(
            canVibrate() ? w.groups.soundAndVibration : w.groups.sound,
            switchFor("sound", change),
            canVibrate() && switchFor("vibration", change),
          ),
        ),
      ];
    },
  );
}

/** @param {Change} change */
function displayControls(change) {
  const w = words.menu;
  const sizes = new Map([["fit", w.fit], ...CELL_SIZES.map((size) => pair(size, `${size}`))]);
  // A pinch has overridden the size, so none is marked and choosing any of them undoes the pinch.
  const isZoomed = Object.keys(settings.zoom).length > 0;
  return [
    choice(w.cellSize, sizes, isZoomed ? "" : `${settings.cellSize ?? "fit"}`, (size) =>
      change({ cellSize: size === "fit" ? null : Number(size), zoom: {} }),
    ),
    switchFor("dimFinished", change),
    switchFor("hideClock", change),
    switchFor("counter", change),
  ];
}

/** @param {Change} change */
function inputControls(change) {
  const w = words.menu;
  const delays = new Map(HOLD_DELAYS_MS.map((ms) => pair(ms, w.delay(ms))));
  const { hasTouch, hasMouse } = device;
  return [
    switchFor("tapFlags", change),
    hasMouse && switchFor("clickChords", change),
    switchFor("questionMarks", change),
    hasTouch && switchFor("holdReveals", change),
    hasTouch &&
      choice(w.holdMs, delays, `${settings.holdMs}`, (ms) => change({ holdMs: Number(ms) })),
  ];
}

/** @type {(key: Switch, change: Change) => HTMLElement} */
function switchFor(key, change) {
  const [label, note] = words.menu.switches[key];
  const endsRanked = settings.ranked && (key === "tapFlags" || key === "clickChords");
  return toggle(
    label,
    settings[key],
    (on) => change({ [key]: on }),
    endsRanked ? words.menu.endsRanked : note,
  );
}

/** @type {(value: number, label: string) => [string, string]} */
const pair = (value, label) => [`${value}`, label];
