import { history } from "../api.js";
import { el, fill } from "../dom.js";
import { picker } from "../screens/controls.js";
import { words } from "../words/games.js";
import { lineChart, shareChart } from "./charts.js";
import { gameRow } from "./history.js";
import { levelName, sameLevel } from "./names.js";

/** @import { GameScreen } from "../game/screen.js" */
/** @import { Statistics } from "../types" */

/** @param {GameScreen} screen */
export async function statisticsPanel(screen) {
  const played = (await history.played()).filter(({ counted }) => counted > 0);
  if (played.length === 0) return el("p", { class: "muted" }, words().none);
  let chosen = played.find(({ level }) => sameLevel(level, screen.view)) ?? played[0];
  const body = el("div", { class: "stack spaced" });
  const show = async () => {
    const statistics = await history.statistics(chosen.level, chosen.deal);
    const best = statistics.best.map((game) => gameRow(game, screen, show));
    fill(
      body,
      ...totals(statistics),
      best.length > 0 && el("h3", {}, words().bestTimes),
      ...best,
      ...charts(statistics),
    );
  };
  await show();
  const options = new Map(
    played.map((it) => [it, `${levelName(it.level)} · ${words().deals[it.deal]}`]),
  );
  const levels = picker(words().level, options, chosen, (it) => ((chosen = it), show()));
  return el("div", { class: "stack spaced" }, levels, body);
}

/** @param {Statistics} statistics */
function totals({ won, lost, abandoned, streak, bestStreak }) {
  const w = words();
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
function charts({ months, lost }) {
  const winning = months.filter(({ meanTimeMs }) => meanTimeMs !== null);
  const losing = months.filter(({ causes }) => Object.keys(causes).length > 0);
  return [
    winning.length > 0 &&
      lineChart(
        words().meanTime,
        winning.map((it) => [it.month, (it.meanTimeMs ?? 0) / 1000]),
      ),
    winning.length > 0 &&
      lineChart(
        words().meanSpeed,
        winning.map((it) => [it.month, it.meanSpeed ?? 0]),
      ),
    lost > 0 &&
      shareChart(
        words().lossCauses,
        words().causes,
        losing.map((it) => [it.month, it.causes]),
      ),
  ];
}
