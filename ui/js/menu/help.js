// The Help sheet: the rules of the running game, and the controls of the device in hand.

import { factList } from "../kit/controls.js";
import { device } from "../kit/device.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { modeOf, offeredLevels } from "../levels.js";
import { settings, settingsFor } from "../settings.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { View } from "../types" */

/**
 * @param {View} game
 * @param {boolean} [byKey] Nothing else tells that a handheld has a keyboard.
 */
export function openHelp(game, byKey) {
  return openSheet(
    () => t("help.title"),
    () => [
      // The sheet has no controls, so the text takes the focus to let the keyboard scroll it.
      el("div", { class: "stack", tabindex: 0 }, ...rules(game).map((rule) => el("p", {}, rule))),
      ...(device.hasTouch ? touchControls() : []),
      ...(device.hasMouse ? mouseControls(game) : []),
      ...(byKey || !device.isHandheld ? [...gameKeys(), ...analyseKeys()] : []),
    ],
  );
}

/** @param {View} game */
function rules(game) {
  const optional = /** @type {const} */ (["tapFlags", "questionMarks"]);
  return [
    t("help.rules.goal"),
    t("help.rules.numbers"),
    t("help.rules.flags"),
    ...optional.filter((name) => settingsFor(game)[name]).map((name) => t(`help.rules.${name}`)),
    join([t(`help.modes.${modeOf(game)}`), game.rules === "strict" && t("help.strict")]),
  ];
}

/** @type {(title: string, rows: string[][]) => HTMLElement[]} */
const section = (title, rows) => [el("h3", {}, title), factList(rows)];

function touchControls() {
  const hold = settings.holdReveals ? "holdReveals" : "hold";
  const rows = /** @type {const} */ (["tap", "number", hold, "drag", "clock"]).map((name) => [
    t(`help.touch.${name}.input`),
    t(`help.touch.${name}.effect`),
  ]);
  return section(t("help.touch.title"), rows);
}

/** @param {View} game */
function mouseControls(game) {
  const chord = settingsFor(game).clickChords ? "clickChords" : "chord";
  const rows = /** @type {const} */ (["left", "right", chord, "again", "wheel"]).map((name) => [
    t(`help.mouse.${name}.input`),
    t(`help.mouse.${name}.effect`),
  ]);
  return section(t("help.mouse.title"), rows);
}

function gameKeys() {
  // prettier-ignore
  const names = /** @type {const} */ ([
    "move", "play", "reveal", "flag", "mode", "hint", "pause", "restart", "again", "levels",
    "number", "read", "zoom", "paste", "escape", "help",
  ]);
  const levels = offeredLevels().map(({ level }) => t(`level.names.${level}`));
  const rows = names.map((name) =>
    name === "levels"
      ? [
          t("help.keys.levels.input", { last: levels.length }),
          t("help.keys.levels.effect", { levels }),
        ]
      : [t(`help.keys.${name}.input`), t(`help.keys.${name}.effect`)],
  );
  return section(t("help.keys.title"), rows);
}

function analyseKeys() {
  const rows = /** @type {const} */ (["play", "paint", "suppose", "undo"]).map((name) => [
    t(`help.analyseKeys.${name}.input`),
    t(`help.analyseKeys.${name}.effect`),
  ]);
  return section(t("help.analyseKeys.title"), rows);
}
