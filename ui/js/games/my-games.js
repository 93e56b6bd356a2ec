// My games: statistics, history and data, under one row of tabs.

import { el, fill } from "../dom.js";
import { choice } from "../screens/controls.js";
import { openSheet } from "../screens/sheet.js";
import { words } from "../words/games.js";
import { describeError } from "../words/problems.js";
import { dataPanel } from "./data.js";
import { historyPanel } from "./history.js";
import { statisticsPanel } from "./statistics.js";

/** @import { GameScreen } from "../game/screen.js" */

const PANELS = { statistics: statisticsPanel, history: historyPanel, data: dataPanel };

/** @param {GameScreen} screen */
export function openMyGames(screen) {
  const body = el("div");
  let newest = 0;
  /** @param {keyof typeof PANELS} tab */
  const show = async (tab) => {
    const request = ++newest;
    const failed = (/** @type {unknown} */ error) =>
      el("p", { class: "problem", role: "alert" }, describeError(error));
    const panel = await PANELS[tab](screen).catch(failed);
    if (request === newest) fill(body, panel);
  };
  const sheet = openSheet(
    () => words().title,
    () => {
      const tabs = choice(words().title, words().tabs, "statistics", show);
      tabs.querySelector("legend")?.classList.add("unseen");
      show("statistics");
      return [tabs, body];
    },
  );
  sheet.classList.add("tall");
  return sheet;
}
