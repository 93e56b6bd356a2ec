// The Level sheet. It shows and changes the settings that decide the next board.

import { entryButton, foldingGroup } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { openWhenLoaded } from "../kit/opening.js";
import { openSheet } from "../kit/sheet.js";
import { offeredLevels, sameLevel, startLevel } from "../levels.js";
import { onSettingsChange, reloadSettings, settings } from "../settings.js";
import { t } from "../words/words.js";
import { customForm } from "./custom-form.js";
import { dealControls } from "./deal-controls.js";
import { Refusal } from "./refusal.js";

/** @import { Screens } from "../screens" */
/** @import { Dimensions, Preset } from "../types" */

const LARGE_CARDS = 3;

/** @param {Screens} screens */
export function openLevel(screens) {
  // The core changes the level by itself, as when the player goes back to a game.
  return openWhenLoaded(reloadSettings, () =>
    openSheet(
      () => t("game.level"),
      (sheet) => levelControls(screens, sheet),
    ),
  );
}

/**
 * @param {Screens} screens
 * @param {HTMLDialogElement} sheet
 */
function levelControls({ game, openDaily, openPaste }, sheet) {
  /** @type {(level: Dimensions, custom: boolean) => Promise<void>} */
  const start = async (level, custom) => {
    await game.replace(() => startLevel(level, custom));
    sheet.close();
    game.focusBoard();
  };
  const refusal = new Refusal();
  const fields = chosenCard() < 0 ? settings.level : settings.custom;
  const form = customForm(fields, (level) => start(level, true), refusal);
  form.hidden = chosenCard() >= 0;
  const [large, small] = [el("div", { class: "cards large" }), el("div", { class: "cards small" })];
  let drawnFor = "";
  const drawCards = () => {
    // Replacing a card that has not changed would lose a press that is on it.
    const state = `${settings.ranked} ${chosenCard()}`;
    if (state === drawnFor) return;
    drawnFor = state;
    const cards = offeredLevels().map((preset, index) =>
      presetCard(preset, index < LARGE_CARDS, index === chosenCard(), () => start(preset, false)),
    );
    const paste = el("button", { class: "card", onclick: () => openPaste() }, t("level.paste"));
    large.classList.toggle("long", settings.ranked);
    fill(large, ...cards.slice(0, LARGE_CARDS));
    fill(small, ...cards.slice(LARGE_CARDS), customCard(form, chosenCard() < 0), paste);
  };
  drawCards();
  // Ranked rules bring other levels to the front.
  sheet.addEventListener("close", onSettingsChange(drawCards));
  const { noGuess, details, note } = dealControls(game, sheet, refusal);
  const more = foldingGroup(t("level.more"), small, form, ...details);
  // What the player has chosen is never folded away.
  more.open = chosenCard() < 0 || chosenCard() >= LARGE_CARDS || hasUnusualDeal();
  return [entryButton("star", t("daily.today"), openDaily), large, noGuess, more, note];
}

/** The index of the preset that the settings name, or -1 for a custom level. */
const chosenCard = () => offeredLevels().findIndex((preset) => sameLevel(preset, settings.level));

const hasUnusualDeal = () =>
  settings.rules !== "classic" ||
  (settings.noGuess ? settings.grade !== null : settings.deal !== "opening");

/**
 * @param {Preset} preset
 * @param {boolean} large
 * @param {boolean} current
 * @param {() => unknown} onclick
 */
function presetCard(preset, large, current, onclick) {
  const facts = [
    t("level.mineCount", { count: preset.mines }),
    `${preset.width} × ${preset.height}`,
  ];
  return el(
    "button",
    { class: "card", "aria-current": current, onclick },
    el("span", {}, t(`level.names.${preset.level}`)),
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
  const state = { "aria-current": current, "aria-expanded": !form.hidden };
  const card = el("button", { class: "card", ...state, onclick }, t("level.names.custom"));
  return card;
}
