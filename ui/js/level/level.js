// The Level sheet. It shows and changes the settings that decide the next board.

import { invoke } from "../api.js";
import { el } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { presets, sameLevel } from "../levels.js";
import { reloadSettings, settings } from "../settings.js";
import { words } from "../words/words.js";
import { customForm } from "./custom-form.js";
import { dealControls } from "./deal-controls.js";
import { askForCode } from "./paste-code.js";
import { Refusal } from "./refusal.js";

/** @import { RunningGame } from "../screens" */
/** @import { Dimensions, Preset } from "../types" */

const LARGE_CARDS = 3;

/** @param {RunningGame} game */
export function openLevel(game) {
  // The core changes the level by itself, as when the player goes back to a game.
  return openWhenLoaded(reloadSettings, () => showLevel(game));
}

/** @param {RunningGame} game */
function showLevel(game) {
  return openSheet(
    () => words.game.level,
    (sheet) => {
      /** @type {(level: Dimensions, custom: boolean) => Promise<void>} */
      const start = async ({ width, height, mines }, custom) => {
        await game.replace(() => invoke("start_level", { width, height, mines, custom }));
        sheet.close();
        game.focusBoard();
      };
      const refusal = new Refusal();
      const current = presets.find((preset) => sameLevel(preset, settings.level));
      const cards = presets.map((preset, index) =>
        presetCard(preset, index < LARGE_CARDS, preset === current, () => start(preset, false)),
      );
      const fields = current ? settings.custom : settings.level;
      const form = customForm(fields, (level) => start(level, true), refusal);
      form.hidden = !!current;
      return [
        el("div", { class: "cards large" }, ...cards.slice(0, LARGE_CARDS)),
        el(
          "div",
          { class: "cards small", role: "group", "aria-label": words.level.more },
          ...cards.slice(LARGE_CARDS),
          customCard(form, !current),
          el("button", { class: "card", onclick: () => askForCode(game) }, words.level.paste),
        ),
        form,
        ...dealControls(game, sheet, refusal),
      ];
    },
  );
}

/**
 * @param {Preset} preset
 * @param {boolean} large
 * @param {boolean} current
 * @param {() => unknown} onclick
 */
function presetCard(preset, large, current, onclick) {
  const facts = [words.level.mineCount(preset.mines), `${preset.width} × ${preset.height}`];
  return el(
    "button",
    { class: "card", "aria-current": current, onclick },
    el("span", {}, words.level.names[preset.level]),
    ...(large ? facts : [facts.join(" · ")]).map((fact) => el("span", { class: "muted" }, fact)),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {boolean} current
 */
function customCard(form, current) {
  const onclick = () => {
    form.hidden = !form.hidden;
    card.setAttribute("aria-expanded", `${!form.hidden}`);
    if (!form.hidden) form.querySelector("input")?.select();
  };
  const attributes = { class: "card", "aria-current": current, "aria-expanded": current, onclick };
  const card = el("button", attributes, words.level.names.custom);
  return card;
}
