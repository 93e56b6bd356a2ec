// The figures of one level and mode: its totals, its plot and its best times.

import { invoke } from "../api.js";
import { figureRow } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { join, percent } from "../words/format.js";
import { t } from "../words/words.js";
import { bestTimes } from "./bests.js";
import { winsPlot } from "./plot.js";

/** @import { Screens } from "../screens" */
/** @import { Category, Statistics } from "../types" */

/**
 * @param {Screens} screens
 * @param {Category} kind
 * @param {number} claimed How many of its games were imported.
 * @param {() => unknown} deleted
 * @param {AbortSignal} signal
 */
export async function levelStatistics(screens, kind, claimed, deleted, signal) {
  const [statistics, plot] = await Promise.all([
    invoke("statistics", kind, { signal }),
    winsPlot(kind, signal),
  ]);
  const hasWins = statistics.best.length > 0;
  return [
    ...totals(statistics, claimed),
    hasWins && plot,
    hasWins && bestTimes(screens, kind, statistics, deleted, signal),
  ];
}

/**
 * @param {Statistics} statistics
 * @param {number} claimed
 */
function totals({ won, lost, abandoned, streak, bestStreak }, claimed) {
  const games = won + lost;
  const notes = [
    abandoned > 0 && t("history.abandoned", { count: abandoned }),
    claimed > 0 && t("history.claimed", { count: claimed }),
  ].filter(Boolean);
  return [
    games > 0 &&
      figureRow([
        [t("history.games"), games],
        [t("history.winRate"), percent(won / games)],
        [t("history.streak"), streak],
        [t("history.bestStreak"), bestStreak],
      ]),
    notes.length > 0 && el("p", { class: "muted" }, join(notes)),
  ];
}
