// The controls for how boards are dealt: No guessing, the hardest step, the first click, what a guess
// can do, and ranked rules.

import { invoke } from "../api.js";
import { choice, setChoice, setToggle, toggle } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { onSettingsChange, reloadSettings, settings } from "../settings.js";
import { describeError } from "../words/describe.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { RunningGame } from "../screens" */
/** @import { Settings } from "../types" */
/** @import { Refusal } from "./refusal.js" */
/** @typedef {Partial<Pick<Settings, "noGuess" | "deal" | "grade" | "rules" | "ranked">>} DealChange */

/**
 * Each change goes to the core at once, and the controls then show what the core has stored.
 * @param {RunningGame} game
 * @param {HTMLDialogElement} sheet
 * @param {Refusal} refusal
 */
export function dealControls(game, sheet, refusal) {
  let unanswered = 0;
  const note = el("p", { class: "muted outcome level-note", role: "status" });

  const draw = () => {
    // An earlier answer must not move a control that the player has changed again since.
    if (unanswered > 0) return;
    setToggle(noGuessSwitch, settings.noGuess);
    setToggle(rankedSwitch, settings.ranked);
    setChoice(grades, settings.grade ?? "any");
    setChoice(deals, settings.deal);
    setChoice(rules, settings.rules);
    rulesNote.textContent = t(`level.rulesNotes.${settings.rules}`);
    grades.hidden = !settings.noGuess;
    deals.hidden = settings.noGuess;
  };

  /** @type {(control: HTMLElement, change: DealChange) => Promise<void>} */
  const request = async (control, change) => {
    unanswered++;
    const wasRanked = settings.ranked && change.ranked === undefined;
    try {
      await game.changeDeal(() => sendChange(change));
      refusal.clear();
      control.scrollIntoView({ block: "nearest" });
      note.textContent = join([
        wasRanked && !settings.ranked && t("level.rankedEnded"),
        ["playing", "paused"].includes(game.view.status) && t("level.fromNextBoard"),
      ]);
      if (note.textContent) note.scrollIntoView({ block: "nearest" });
    } catch (error) {
      // With the sheet closed, the error is left for the game screen to show.
      if (!sheet.open) throw error;
      refusal.show(describeError(error), control);
    } finally {
      unanswered--;
      draw();
    }
  };

  /** @type {HTMLElement} */
  const noGuessSwitch = toggle(
    t("level.noGuess"),
    settings.noGuess,
    (noGuess) => request(noGuessSwitch, { noGuess }),
    t("level.noGuessNote"),
  );
  const gradeNames = {
    any: t("level.grades.any"),
    easy: t("level.grades.easy"),
    medium: t("level.grades.medium"),
    hard: t("level.grades.hard"),
  };
  /** @type {HTMLElement} */
  const grades = choice(t("level.grade"), gradeNames, settings.grade ?? "any", (grade) =>
    request(grades, { grade: grade === "any" ? null : grade }),
  );
  const dealNames = {
    opening: t("level.deals.opening"),
    safe: t("level.deals.safe"),
    blind: t("level.deals.blind"),
  };
  /** @type {HTMLElement} */
  const deals = choice(t("level.firstClick"), dealNames, settings.deal, (deal) =>
    request(deals, { deal }),
  );
  const rulesNames = {
    classic: t("level.rulesNames.classic"),
    fair: t("level.rulesNames.fair"),
    strict: t("level.rulesNames.strict"),
  };
  /** @type {HTMLElement} */
  const rules = choice(t("level.rules"), rulesNames, settings.rules, (chosen) =>
    request(rules, { rules: chosen }),
  );
  const rulesNote = el("p", { class: "muted choice-note" });
  rules.append(rulesNote);
  /** @type {HTMLElement} */
  const rankedSwitch = toggle(
    t("level.ranked"),
    settings.ranked,
    (ranked) => request(rankedSwitch, { ranked }),
    t("level.rankedNote"),
  );
  draw();
  // A change made just before the sheet was reopened may be answered only now.
  sheet.addEventListener("close", onSettingsChange(draw));
  return { noGuess: noGuessSwitch, details: [grades, deals, rules, rankedSwitch], note };
}

/**
 * Runs in the game's queue, so the values that do not change include every earlier answer.
 * @param {DealChange} change
 */
async function sendChange({ ranked, ...change }) {
  const { noGuess, deal, grade, rules } = { ...settings, ...change };
  const view = await (ranked === undefined
    ? invoke("change_deal", { noGuess, deal, grade, rules })
    : invoke("set_ranked", { ranked }));
  await reloadSettings();
  return view;
}
