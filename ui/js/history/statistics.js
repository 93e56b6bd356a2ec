// The Statistics tab: totals, progress and best times for one level and deal.

import { invoke } from "../api.js";
import { figureRow, picker } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { Turns } from "../kit/turns.js";
import { levelName, rulesName, sameLevel } from "../levels.js";
import { join, percent } from "../words/format.js";
import { t } from "../words/words.js";
import { bestTimes } from "./bests.js";
import { insightList } from "./insights.js";
import { namesButton } from "./names.js";
import { winsPlot } from "./plot.js";

/** @import { MyGamesStart, Screens } from "../screens" */
/** @import { Played, Statistics } from "../types" */

/**
 * @param {Screens} screens
 * @param {MyGamesStart | undefined} start
 * @param {() => unknown} reload Draws the whole tab again.
 * @param {AbortSignal} signal
 */
export async function statisticsPanel(screens, start, reload, signal) {
  const [levels, players] = await Promise.all([
    invoke("played_levels", {}, { signal }),
    invoke("imported_players", {}, { signal }),
  ]);
  const played = levels.filter(({ counted, claimed }) => counted + claimed > 0);
  const names = players.length > 0 && namesButton(screens, reload);
  if (played.length === 0) {
    const isUnclaimed = players.length > 0 && !players.some(({ claimed }) => claimed);
    const nothing =
      levels.length > 0
        ? t("history.noneCounts")
        : join([t("history.none"), t("history.addReplays")]);
    const text = isUnclaimed ? t("progress.names.noneClaimed") : nothing;
    return el("div", { class: "stack spaced" }, el("p", { class: "muted" }, text), names);
  }
  let chosen = start === "imported" ? mostImported(played) : await lastPlayed(played, signal);
  const body = el("div", { class: "stack spaced" });
  const levelsShown = new Turns(signal);
  const show = async () => {
    const signal = levelsShown.next();
    const kind = { level: chosen.level, deal: chosen.deal, rules: chosen.rules };
    const [statistics, plot, insights] = await Promise.all([
      invoke("statistics", kind, { signal }),
      winsPlot(kind, signal),
      insightList(screens, kind, signal),
    ]);
    signal.throwIfAborted();
    const hasWins = statistics.best.length > 0;
    fill(
      body,
      ...totals(statistics, chosen),
      hasWins && plot,
      el("h3", {}, t("progress.insights")),
      insights,
      hasWins && bestTimes(screens, kind, statistics, show, signal),
    );
  };
  await show();
  const options = new Map(
    played.map((kind) => [
      kind,
      [levelName(kind.level), t(`history.deals.${kind.deal}`), rulesName(kind)]
        .filter(Boolean)
        .join(" · "),
    ]),
  );
  const kinds = picker(t("history.level"), options, chosen, (kind) => ((chosen = kind), show()));
  return el("div", { class: "stack spaced" }, kinds, body, names);
}

/** @param {Played[]} played */
const mostImported = (played) =>
  played.reduce((most, it) => (it.claimed > most.claimed ? it : most));

/**
 * @param {Played[]} played The most played comes first, and stands in if no recent game counts.
 * @param {AbortSignal} signal
 */
async function lastPlayed(played, signal) {
  const games = await invoke(
    "list_games",
    {
      shelf: "finished",
      level: null,
      noFlags: false,
      order: "newest",
      offset: 0,
    },
    { signal },
  );
  const counting = games.filter(({ origin, claimed }) => origin === "dealt" || claimed);
  const kinds = counting.flatMap((game) =>
    played.filter(
      ({ level, deal, rules }) =>
        sameLevel(level, game) && deal === game.deal && rules === game.rules,
    ),
  );
  return kinds[0] ?? played[0];
}

/**
 * @param {Statistics} statistics
 * @param {Played} played
 */
function totals({ won, lost, abandoned, streak, bestStreak }, { claimed }) {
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
