// The best times of one level and deal: the fastest few, and the fastest for each 3BV.

import { invoke } from "../api.js";
import { choice, foldingGroup } from "../kit/controls.js";
import { el, fill } from "../kit/dom.js";
import { Turns } from "../kit/turns.js";
import { exactTime } from "../words/format.js";
import { t } from "../words/words.js";
import { openDetails } from "./details.js";
import { gameRow } from "./game-list.js";

/** @import { Screens } from "../screens" */
/** @import { Statistics, Category, Summary } from "../types" */

/**
 * @param {Screens} screens
 * @param {Category} kind
 * @param {Statistics} statistics
 * @param {() => unknown} deleted
 * @param {AbortSignal} signal
 */
export function bestTimes(screens, kind, { best, bestNoFlags }, deleted, signal) {
  const tables = new Turns(signal);
  let noFlags = false;
  const [fastest, table] = [el("div", { class: "stack" }), el("div", { class: "bests" })];
  const byBbbv = foldingGroup(
    t("history.bestsByBbbv"),
    el("p", { class: "muted" }, t("history.bbbvExplained")),
    table,
  );
  /** @param {Summary} game */
  const tile = (game) =>
    el(
      "button",
      { class: "card", onclick: () => openDetails(screens, game.id, { deleted }) },
      el("span", { class: "muted" }, `3BV ${game.bbbv}`),
      exactTime(game.timeMs),
    );
  const showByBbbv = async () => {
    const signal = tables.next();
    const games = byBbbv.open
      ? await invoke("bests_by_bbbv", { ...kind, noFlags }, { signal })
      : [];
    fill(table, ...games.map(tile));
  };
  const show = (/** @type {"all" | "noFlags"} */ style) => {
    noFlags = style === "noFlags";
    fill(fastest, ...(noFlags ? bestNoFlags : best).map((game) => gameRow(game, screens, deleted)));
    return showByBbbv();
  };
  byBbbv.addEventListener("toggle", showByBbbv);
  show("all");
  const heading =
    bestNoFlags.length > 0
      ? choice(
          t("history.bestTimes"),
          { all: t("history.anyStyle"), noFlags: t("history.noFlags") },
          "all",
          show,
        )
      : el("h3", {}, t("history.bestTimes"));
  return el("div", { class: "stack" }, heading, fastest, byBbbv);
}
