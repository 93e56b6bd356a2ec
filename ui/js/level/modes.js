// The choice of a mode, and below it the chosen one's own options.

import { invoke, isCancelled } from "../api.js";
import { foldingGroup, picker, setPicker, toggle } from "../kit/controls.js";
import { device } from "../kit/device.js";
import { el, fill } from "../kit/dom.js";
import { isUnderWay } from "../kit/leave-game.js";
import { modeName, modeOf } from "../levels.js";
import { createQueue } from "../queue.js";
import { onSettingsChange, reloadSettings, settings } from "../settings.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/words.js";

/** @import { GameMode } from "../levels.js" */
/** @import { RunningGame } from "../screens" */
/** @import { DealArgs, Dimensions, Grade } from "../types" */
/** @import { Refusal } from "./refusal.js" */
/** @typedef {{ mode?: GameMode, strict?: boolean, grade?: Grade | null, deal?: DealArgs["deal"] }} Change */

/** @type {GameMode[]} */
const MODES = ["no-guess", "fair", "classic", "ranked"];
const GRADES = /** @type {const} */ ([null, "easy", "medium", "hard"]);
const FIRST_CLICKS = /** @type {const} */ (["opening", "safe", "blind"]);

/** Each change builds on the answer to the last, also if the sheet was opened again in between. */
const inOrder = createQueue();

/** Settles once every change made so far holds, or has been refused. */
export const modeSettled = () => inOrder(async () => {});

/** @returns {import("../levels.js").Dealing} */
const nextDealing = ({ noGuess, deal, rules, ranked } = settings) => ({
  deal: noGuess ? "no-guess" : deal,
  rules,
  rankedMode: ranked,
});
const chosenMode = () => modeOf(nextDealing());

/**
 * Each change goes to the core at once, and the controls then show what the core has stored.
 * @param {RunningGame} game
 * @param {HTMLDialogElement} sheet
 * @param {Refusal} refusal
 * @param {() => Dimensions | undefined} customLevel The chosen level, unless that is a preset.
 */
export function modeChoice(game, sheet, refusal, customLevel) {
  let unanswered = 0;

  /** @type {(control: HTMLElement, change: Change) => Promise<void>} */
  const request = async (control, change) => {
    unanswered++;
    try {
      await inOrder(() => send(game, change, customLevel()));
      refusal.clear();
    } catch (error) {
      // With the sheet closed, the error is left for the game screen to show.
      if (!sheet.open || isCancelled(error)) throw error;
      refusal.show(describeError(error), control);
    } finally {
      unanswered--;
      draw();
    }
  };

  const rows = MODES.map((mode) => {
    /** @type {() => unknown} */
    const onchange = () => request(row, { mode });
    const input = el("input", { type: "radio", name: "mode", value: mode, onchange });
    const line = el("span", { class: "muted" }, t(`level.modes.${mode}.line`));
    const row = el(
      "label",
      { class: "mode" },
      input,
      el("span", {}, t(`level.modes.${mode}.name`), line),
    );
    return { mode, input, row };
  });
  const gradeNames = new Map(GRADES.map((grade) => [grade, t(`level.grades.${grade ?? "any"}`)]));
  /** @type {HTMLElement} */
  const grades = picker(t("level.grade"), gradeNames, null, (grade) => request(grades, { grade }));
  const dealNames = new Map(FIRST_CLICKS.map((deal) => [deal, t(`level.deals.${deal}`)]));
  /** @type {HTMLElement} */
  const deals = picker(t("level.firstClick"), dealNames, "safe", (deal) =>
    request(deals, { deal }),
  );
  /** @type {HTMLElement} */
  const strictness = toggle(
    t("level.strict"),
    false,
    (strict) => request(strictness, { strict }),
    t("level.strictNote"),
  );
  /** @type {Record<GameMode, HTMLElement[]>} */
  const optionsOf = {
    "no-guess": [grades, strictness],
    fair: [deals, strictness],
    classic: [deals],
    ranked: [el("p", { class: "muted" }, t("level.rankedNote"))],
  };
  // They have a place of their own, so that no mode moves from under a finger.
  const options = el("div", { class: "mode-options" });
  const summary = el("span", { class: "chosen-mode" });

  const draw = () => {
    // An earlier answer must not move a control that the player has changed again since.
    if (unanswered > 0) return;
    setPicker(grades, GRADES.indexOf(settings.grade));
    setPicker(
      deals,
      FIRST_CLICKS.findIndex((deal) => deal === settings.deal),
    );
    for (const input of strictness.querySelectorAll("input"))
      input.checked = settings.rules === "strict";
    const chosen = chosenMode();
    for (const { mode, input } of rows) input.checked = mode === chosen;
    const line = el("span", { class: "muted" }, t(`level.modes.${chosen}.line`));
    fill(summary, t("level.chosenMode", { mode: modeName(nextDealing()) }), line);
    if (options.dataset.mode !== chosen) fill(options, ...optionsOf[chosen]);
    options.dataset.mode = chosen;
  };
  draw();
  // A change made just before the sheet was reopened may be answered only now.
  sheet.addEventListener("close", onSettingsChange(draw));
  const legend = el("legend", { class: device.isWide ? "" : "unseen" }, t("level.mode"));
  const note = isUnderWay(game) && el("p", { class: "muted level-note" }, t("level.fromNextBoard"));
  const choice = el(
    "fieldset",
    { class: "choice modes" },
    legend,
    ...rows.map(({ row }) => row),
    options,
    note,
  );
  return device.isWide ? choice : foldingGroup(summary, choice);
}

/** @type {(game: RunningGame, change: Change, customLevel: Dimensions | undefined) => Promise<void>} */
async function send(game, { mode = chosenMode(), ...options }, customLevel) {
  const grade = options.grade === undefined ? settings.grade : options.grade;
  if (mode === "no-guess" && customLevel) await invoke("try_no_guess", { ...customLevel, grade });
  await game.changeDeal(async () => {
    // Leaving Ranked brings back the player's own options, on which the change then builds.
    const view = await invoke("set_ranked", { ranked: mode === "ranked" });
    await reloadSettings();
    if (mode === "ranked") return view;
    const { strict = settings.rules === "strict", deal = settings.deal } = options;
    // Fair rules on a no-guess board change nothing, but keep the games that were stored with them together.
    const staysFair = mode === chosenMode() && settings.rules === "fair";
    const lenient = mode === "fair" || staysFair ? "fair" : "classic";
    const rules = strict && mode !== "classic" ? "strict" : lenient;
    return invoke("change_deal", { noGuess: mode === "no-guess", deal, grade, rules });
  });
  await reloadSettings();
}
