import { el } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { words } from "../words/menu.js";
import { choice, toggle } from "./controls.js";
import { openSheet } from "./sheet.js";

const HOLD_DELAYS_MS = [200, 300, 450, 700];
const CELL_SIZES = [16, 24, 32, 40, 48];

export function openSettings() {
  return openSheet(
    () => words().settings,
    () => [...appearance(), el("hr"), ...input()],
  );
}

function appearance() {
  const w = words();
  const sizes = new Map([["fit", w.fit], ...CELL_SIZES.map((size) => pair(size, `${size}`))]);
  return [
    choice(w.look, w.looks, settings.look, (look) => changeSettings({ look })),
    choice(w.theme, w.themes, settings.theme, (theme) => changeSettings({ theme })),
    choice(w.language, w.languages, settings.language, (language) => changeSettings({ language })),
    // A zoom that a level remembers would hide the change.
    choice(w.cellSize, sizes, `${settings.cellSize ?? "fit"}`, (size) =>
      changeSettings({ cellSize: size === "fit" ? null : Number(size), zoom: {} }),
    ),
  ];
}

function input() {
  const w = words();
  const delays = new Map(HOLD_DELAYS_MS.map((ms) => pair(ms, w.delay(ms))));
  const switches = /** @type {const} */ (["holdReveals", "clickChords", "questionMarks"]);
  return [
    choice(w.holdMs, delays, `${settings.holdMs}`, (ms) => changeSettings({ holdMs: Number(ms) })),
    ...switches.map((key) => toggle(w[key], settings[key], (on) => changeSettings({ [key]: on }))),
  ];
}

/** @type {(value: number, label: string) => [string, string]} */
const pair = (value, label) => [`${value}`, label];
