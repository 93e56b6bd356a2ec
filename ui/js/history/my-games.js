// My games: statistics, history and data, under one row of tabs.

import { choice } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { describeError } from "../words/describe.js";
import { words } from "../words/words.js";
import { dataPanel } from "./data.js";
import { historyPanel } from "./game-list.js";
import { statisticsPanel } from "./statistics.js";

/** @import { Screens } from "../screens" */

const PANELS = { statistics: statisticsPanel, history: historyPanel, data: dataPanel };

/** @param {Screens} screens */
export function openMyGames(screens) {
  const body = el("div");
  let newest = 0;
  /** @param {keyof typeof PANELS} tab */
  const show = async (tab) => {
    const request = ++newest;
    const failed = (/** @type {unknown} */ error) =>
      el("p", { class: "problem", role: "alert" }, describeError(error));
    const panel = await PANELS[tab](screens).catch(failed);
    if (request === newest) fill(body, panel);
  };
  const sheet = openSheet(
    () => words.history.title,
    () => {
      const tabs = choice(words.history.title, words.history.tabs, "statistics", show);
      tabs.querySelector("legend")?.classList.add("unseen");
      show("statistics");
      return [tabs, body];
    },
  );
  sheet.classList.add("tall");
  return sheet;
}
