// The Statistics tab: totals, best times and charts for one level and deal.

import { invoke } from "../api.js";
import { picker } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { levelName, sameLevel } from "../levels.js";
import { settings } from "../settings.js";
import { words } from "../words/words.js";
import { lineChart, shareChart } from "./charts.js";
import { gameRow } from "./game-list.js";

/** @import { Screens } from "../screens" */
/** @import { Statistics } from "../types" */

/** @param {Screens} screens */
export async function statisticsPanel(screens) {
  const played = (await invoke("played_levels")).filter(({ counted }) => counted > 0);
  if (played.length === 0) return el("p", { class: "muted" }, words.history.none);
  let chosen = played.find(({ level }) => sameLevel(level, screens.game.view)) ?? played[0];
  const body = el("div", { class: "stack spaced" });
  const show = async () => {
    const statistics = await invoke("statistics", { level: chosen.level, deal: chosen.deal });
    const best = statistics.best.map((game) => gameRow(game, screens, show));
    fill(
      body,
      ...totals(statistics),
      best.length > 0 && el("h3", {}, words.history.bestTimes),
      ...best,
      ...charts(statistics),
    );
  };
  await show();
  const options = new Map(
    played.map((kind) => [kind, `${levelName(kind.level)} · ${words.history.deals[kind.deal]}`]),
  );
  const levels = picker(words.history.level, options, chosen, (kind) => ((chosen = kind), show()));
  return el("div", { class: "stack spaced" }, levels, body);
}

/** @param {Statistics} statistics */
function totals({ won, lost, abandoned, streak, bestStreak }) {
  const w = words.history;
  const games = won + lost;
  const figures = [
    [w.games, games],
    [w.winRate, games ? `${Math.round((100 * won) / games)}%` : "–"],
    [w.streak, streak],
    [w.bestStreak, bestStreak],
  ].map(([name, value]) =>
    el("div", {}, el("dt", { class: "muted" }, `${name}`), el("dd", {}, `${value}`)),
  );
  return [
    el("dl", { class: "figures" }, ...figures),
    abandoned > 0 && el("p", { class: "muted" }, w.abandoned(abandoned)),
  ];
}

/** @param {Statistics} statistics */
function charts({ months }) {
  // An unknown date is stored as 0, and would stretch the axis back to 1970.
  const dated = months.filter(({ month }) => month > "1970-01");
  const winning = dated.filter(({ meanTimeMs }) => meanTimeMs !== null);
  const losing = dated.filter(({ causes }) => Object.keys(causes).length > 0);
  return [
    winning.length > 0 &&
      lineChart(
        words.history.meanTime,
        winning.map((row) => [row.month, (row.meanTimeMs ?? 0) / 1000]),
      ),
    winning.length > 0 &&
      settings.counter &&
      lineChart(
        words.history.meanSpeed,
        winning.map((row) => [row.month, row.meanSpeed ?? 0]),
      ),
    losing.length > 0 &&
      shareChart(
        words.history.lossCauses,
        words.history.causes,
        losing.map((row) => [row.month, row.causes]),
      ),
  ];
}
